"""What Chirp offers everyone."""

REACTIONS = {
    "Like": "👍",
    "Love": "❤️",
    "Laugh": "😂",
    "Wow": "😮",
    "Clap": "👏",
    "Fire": "🔥",
}
EMOJI = tuple("😀 😂 😊 😍 😘 😅 😢 😴 👍 🙏 👏 👋 ❤️ 🎉 🎂 🔥 ☕ 🌱".split())
LONGEST_TEXT = 1000
