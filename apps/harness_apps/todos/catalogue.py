"""Lists and priorities, with their colors."""

LISTS = {
    "Inbox": "#64748b",
    "Home": "#16a34a",
    "Errands": "#ea580c",
    "Admin": "#0891b2",
    "Personal": "#9333ea",
    "Weekly": "#ca8a04",
    "Work": "#2563eb",
    "Deadlines": "#be123c",
    "Follow-ups": "#0f766e",
}
PRIORITIES = {"Normal": "#9ca3af", "Low": "#3b82f6", "High": "#f59e0b", "Urgent": "#dc2626"}
DELAYS = {1: "1 day", 2: "2 days", 3: "3 days", 5: "5 days", 7: "1 week", 14: "2 weeks"}
