"""The ways in which models write actions."""

from harness.agents.model.formats import (
    anthropic,
    autoglm,
    computer,
    gemini,
    json_action,
    mobile_use,
    tools,
    ui_tars,
)
from harness.agents.model.formats.base import Format

FORMATS: dict[str, Format] = {
    "general": json_action.GENERAL,
    "qwen2.5-vl": mobile_use.QWEN_2_5,
    "qwen3-vl": mobile_use.QWEN_3,
    "gui-owl": mobile_use.GUI_OWL,
    "mai-ui": mobile_use.MAI_UI,
    "ui-tars": ui_tars.UI_TARS,
    "autoglm": autoglm.AUTOGLM,
    "androidworld": json_action.ANDROIDWORLD,
    "openai-computer": computer.COMPUTER,
    "tools": tools.TOOLS,
    "responses-tools": tools.RESPONSES_TOOLS,
    "anthropic-computer": anthropic.COMPUTER,
    "gemini-computer": gemini.COMPUTER,
}
