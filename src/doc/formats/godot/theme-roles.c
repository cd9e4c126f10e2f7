#include "doc/formats/godot/theme-roles.h"

/* clang-format off */
#define BOTH(key) { key, key }
#define FONT_COLOR(state) { "colors/font_" state "_color", "colors/font_color_" state }

static const NfThemeItem panel[] = {
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/panel") },
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/font_color"), "Label" },
  { NF_THEME_END },
};

static const NfThemeItem backdrop[] = {
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/panel") },
  { NF_THEME_END },
};

static const NfThemeItem label[] = {
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/font_color") },
  { NF_THEME_END },
};

/* These have no frame, so their text lies on the panel. */
static const NfThemeItem flat_button[] = {
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/font_color") },
  { NF_THEME_TEXT, NF_PART_NORMAL, FONT_COLOR ("hover") },
  { NF_THEME_TEXT, NF_PART_NORMAL, FONT_COLOR ("pressed") },
  { NF_THEME_TEXT, NF_PART_NORMAL, FONT_COLOR ("focus") },
  { NF_THEME_FAINT_TEXT, NF_PART_NORMAL, FONT_COLOR ("disabled") },
  { NF_THEME_END },
};

static const NfThemeItem rich_label[] = {
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/default_color") },
  { NF_THEME_END },
};

static const NfThemeItem menu[] = {
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/panel") },
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/font_color") },
  { NF_THEME_TEXT, NF_PART_NORMAL, FONT_COLOR ("hover") },
  { NF_THEME_FAINT_TEXT, NF_PART_NORMAL, FONT_COLOR ("disabled") },
  { NF_THEME_FAINT_TEXT, NF_PART_NORMAL, { "colors/font_accelerator_color", "colors/font_color_accel" } },
  { NF_THEME_END },
};

static const NfThemeItem window[] = {
  { NF_THEME_WINDOW, NF_PART_NORMAL, { NULL, "styles/panel" } },
  { NF_THEME_TEXT, NF_PART_NORMAL, { NULL, "colors/title_color" } },
  { NF_THEME_TITLE_HEIGHT, NF_PART_NORMAL, { NULL, "constants/title_height" } },
  { NF_THEME_END },
};

/* A state that a theme leaves out comes from Godot's grey one, so all are listed. */
static const NfThemeItem button[] = {
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/normal") },
  { NF_THEME_STYLE, NF_PART_HOVER, BOTH ("styles/hover") },
  { NF_THEME_STYLE, NF_PART_PRESSED, BOTH ("styles/pressed") },
  { NF_THEME_STYLE, NF_PART_PRESSED, BOTH ("styles/hover_pressed") },
  { NF_THEME_STYLE, NF_PART_DISABLED, BOTH ("styles/disabled") },
  { NF_THEME_STYLE, NF_PART_FOCUS, BOTH ("styles/focus") },
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/font_color") },
  { NF_THEME_TEXT, NF_PART_HOVER, FONT_COLOR ("hover") },
  { NF_THEME_TEXT, NF_PART_PRESSED, FONT_COLOR ("pressed") },
  { NF_THEME_TEXT, NF_PART_PRESSED, FONT_COLOR ("hover_pressed") },
  { NF_THEME_TEXT, NF_PART_DISABLED, FONT_COLOR ("disabled") },
  { NF_THEME_TEXT, NF_PART_FOCUS, FONT_COLOR ("focus") },
  { NF_THEME_END },
};

static const NfThemeItem option_button[] = {
  { NF_THEME_ARROW_MARGIN, NF_PART_NORMAL, BOTH ("constants/arrow_margin") },
  { NF_THEME_END },
};

static const NfThemeItem line_edit[] = {
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/normal") },
  { NF_THEME_STYLE, NF_PART_DISABLED, BOTH ("styles/read_only") },
  { NF_THEME_STYLE, NF_PART_FOCUS, BOTH ("styles/focus") },
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/font_color") },
  { NF_THEME_TEXT, NF_PART_DISABLED, FONT_COLOR ("uneditable") },
  { NF_THEME_TEXT, NF_PART_NORMAL, { "colors/caret_color", "colors/cursor_color" } },
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/clear_button_color") },
  { NF_THEME_FAINT_TEXT, NF_PART_NORMAL, { "colors/font_placeholder_color", NULL } },
  { NF_THEME_END },
};

static const NfThemeItem text_edit[] = {
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/normal") },
  { NF_THEME_STYLE, NF_PART_DISABLED, BOTH ("styles/read_only") },
  { NF_THEME_STYLE, NF_PART_FOCUS, BOTH ("styles/focus") },
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/font_color") },
  { NF_THEME_TEXT, NF_PART_DISABLED, FONT_COLOR ("readonly") },
  { NF_THEME_TEXT, NF_PART_NORMAL, BOTH ("colors/caret_color") },
  { NF_THEME_FAINT_TEXT, NF_PART_NORMAL, { "colors/font_placeholder_color", NULL } },
  { NF_THEME_END },
};

static const NfThemeItem tabs[] = {
  { NF_THEME_STYLE, NF_PART_NORMAL, { "styles/tab_unselected", "styles/tab_bg" } },
  { NF_THEME_STYLE, NF_PART_HOVER, { "styles/tab_hovered", NULL } },
  { NF_THEME_STYLE, NF_PART_SELECTED, { "styles/tab_selected", "styles/tab_fg" } },
  { NF_THEME_STYLE, NF_PART_DISABLED, BOTH ("styles/tab_disabled") },
  { NF_THEME_STYLE, NF_PART_FOCUS, { "styles/tab_focus", NULL } },
  { NF_THEME_TEXT, NF_PART_NORMAL, { "colors/font_unselected_color", "colors/font_color_bg" } },
  { NF_THEME_TEXT, NF_PART_HOVER, { "colors/font_hovered_color", NULL } },
  { NF_THEME_TEXT, NF_PART_SELECTED, { "colors/font_selected_color", "colors/font_color_fg" } },
  { NF_THEME_TEXT, NF_PART_DISABLED, FONT_COLOR ("disabled") },
  { NF_THEME_END },
};

static const NfThemeItem bar[] = {
  { NF_THEME_STYLE, NF_PART_TRACK, { "styles/background", "styles/bg" } },
  { NF_THEME_STYLE, NF_PART_FILL, { "styles/fill", "styles/fg" } },
  { NF_THEME_TEXT, NF_PART_TRACK, BOTH ("colors/font_color") },
  { NF_THEME_END },
};

static const NfThemeItem slider[] = {
  { NF_THEME_STYLE, NF_PART_TRACK, BOTH ("styles/slider") },
  { NF_THEME_STYLE, NF_PART_FILL, BOTH ("styles/grabber_area") },
  { NF_THEME_STYLE, NF_PART_FILL, BOTH ("styles/grabber_area_highlight") },
  { NF_THEME_ICON, NF_PART_KNOB, BOTH ("icons/grabber") },
  { NF_THEME_ICON, NF_PART_HOVER, BOTH ("icons/grabber_highlight") },
  { NF_THEME_ICON, NF_PART_KNOB, BOTH ("icons/grabber_disabled") },
  { NF_THEME_END },
};

/* Godot's own arrows are empty already. */
static const NfThemeItem scrollbar[] = {
  { NF_THEME_STYLE, NF_PART_TRACK, BOTH ("styles/scroll") },
  { NF_THEME_STYLE, NF_PART_TRACK, BOTH ("styles/scroll_focus") },
  { NF_THEME_STYLE, NF_PART_KNOB, BOTH ("styles/grabber") },
  { NF_THEME_STYLE, NF_PART_HOVER, BOTH ("styles/grabber_highlight") },
  { NF_THEME_STYLE, NF_PART_PRESSED, BOTH ("styles/grabber_pressed") },
  { NF_THEME_END },
};

/* These controls are Buttons, and would otherwise take a button's frame and colours. */
#define CHECK_LABEL \
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/normal") }, \
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/hover") }, \
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/pressed") }, \
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/hover_pressed") }, \
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/disabled") }, \
  { NF_THEME_STYLE, NF_PART_NORMAL, BOTH ("styles/focus") }, \
  { NF_THEME_TEXT, NF_PART_OFF, BOTH ("colors/font_color") }, \
  { NF_THEME_TEXT, NF_PART_ON, FONT_COLOR ("pressed") }, \
  { NF_THEME_TEXT, NF_PART_OFF, FONT_COLOR ("hover") }, \
  { NF_THEME_TEXT, NF_PART_ON, FONT_COLOR ("hover_pressed") }, \
  { NF_THEME_TEXT, NF_PART_OFF, FONT_COLOR ("focus") }, \
  { NF_THEME_FAINT_TEXT, NF_PART_OFF, FONT_COLOR ("disabled") }

static const NfThemeItem check_button[] = { CHECK_LABEL, { NF_THEME_END } };

/* The largest of its icons places the rest, so the radio ones are set too. */
static const NfThemeItem check_box[] = {
  CHECK_LABEL,
  { NF_THEME_ICON, NF_PART_OFF, BOTH ("icons/unchecked") },
  { NF_THEME_ICON, NF_PART_ON, BOTH ("icons/checked") },
  { NF_THEME_ICON, NF_PART_OFF, BOTH ("icons/unchecked_disabled") },
  { NF_THEME_ICON, NF_PART_ON, BOTH ("icons/checked_disabled") },
  { NF_THEME_ICON, NF_PART_OFF, BOTH ("icons/radio_unchecked") },
  { NF_THEME_ICON, NF_PART_ON, BOTH ("icons/radio_checked") },
  { NF_THEME_ICON, NF_PART_OFF, BOTH ("icons/radio_unchecked_disabled") },
  { NF_THEME_ICON, NF_PART_ON, BOTH ("icons/radio_checked_disabled") },
  { NF_THEME_LABEL_GAP, NF_PART_OFF, { "constants/h_separation", "constants/hseparation" } },
  { NF_THEME_END },
};
/* clang-format on */

const NfThemeControl nf_theme_controls[] = {
  { BOTH ("PanelContainer"), NF_WIDGET_PANEL, NF_CONTROL_MAIN, panel },
  { BOTH ("Panel"), NF_WIDGET_PANEL, NF_CONTROL_SIBLING, panel },
  { BOTH ("PopupPanel"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, backdrop },
  { { "AcceptDialog", "PopupDialog" }, NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, backdrop },
  { { NULL, "WindowDialog" }, NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, window },
  { BOTH ("TooltipPanel"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, backdrop },
  { BOTH ("TooltipLabel"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, label },
  { BOTH ("LinkButton"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, flat_button },
  { BOTH ("MenuButton"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, flat_button },
  { BOTH ("ToolButton"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, flat_button },
  { BOTH ("RichTextLabel"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, rich_label },
  { BOTH ("PopupMenu"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, menu },
  { BOTH ("Button"), NF_WIDGET_BUTTON, NF_CONTROL_MAIN, button },
  { BOTH ("OptionButton"), NF_WIDGET_BUTTON, NF_CONTROL_FOLLOWER, option_button },
  { BOTH ("LineEdit"), NF_WIDGET_FIELD, NF_CONTROL_MAIN, line_edit },
  { BOTH ("TextEdit"), NF_WIDGET_FIELD, NF_CONTROL_SIBLING, text_edit },
  { BOTH ("TabContainer"), NF_WIDGET_TAB, NF_CONTROL_MAIN, tabs },
  { { "TabBar", "Tabs" }, NF_WIDGET_TAB, NF_CONTROL_SIBLING, tabs },
  { BOTH ("TabContainer"), NF_WIDGET_PANEL, NF_CONTROL_FOLLOWER, backdrop },
  { BOTH ("ProgressBar"), NF_WIDGET_BAR, NF_CONTROL_MAIN, bar },
  { BOTH ("HSlider"), NF_WIDGET_SLIDER, NF_CONTROL_MAIN, slider },
  { BOTH ("VSlider"), NF_WIDGET_SLIDER, NF_CONTROL_MAIN, slider, TRUE },
  { BOTH ("HScrollBar"), NF_WIDGET_SCROLLBAR, NF_CONTROL_MAIN, scrollbar },
  { BOTH ("VScrollBar"), NF_WIDGET_SCROLLBAR, NF_CONTROL_MAIN, scrollbar, TRUE },
  { BOTH ("CheckBox"), NF_WIDGET_CHECKBOX, NF_CONTROL_MAIN, check_box },
  { BOTH ("CheckButton"), NF_WIDGET_CHECKBOX, NF_CONTROL_FOLLOWER, check_button },
  { { NULL } },
};

const NfThemeControl *
nf_theme_find_main (NfWidgetKind kind, gboolean vertical)
{
  const NfThemeControl *found = NULL;

  for (const NfThemeControl *control = nf_theme_controls; control->items != NULL; control++)
    if (control->kind == kind && control->rank == NF_CONTROL_MAIN &&
        (found == NULL || control->vertical == vertical))
      found = control;
  return found;
}

const NfThemeControl *
nf_theme_find_control (const char *type)
{
  for (const NfThemeControl *control = nf_theme_controls; control->items != NULL; control++)
    if (g_strcmp0 (control->types[0], type) == 0 || g_strcmp0 (control->types[1], type) == 0)
      return control;
  return NULL;
}

gboolean
nf_theme_item_is_read (const NfThemeControl *control, const NfThemeItem *item)
{
  const NfThemeItem *first = control->items;

  while (first->use != item->use || first->part != item->part)
    first++;
  return first == item && (nf_widget_parts (control->kind) & 1U << item->part) != 0;
}

gboolean
nf_theme_is_part_icon (const char *key)
{
  const char *slash = strchr (key, '/');
  g_autofree char *type = g_strndup (key, strcspn (key, "/"));
  const NfThemeControl *own = nf_theme_find_control (type);

  for (const NfThemeControl *control = nf_theme_controls; slash != NULL && control->items != NULL;
       control++)
    for (const NfThemeItem *item = control->items; item->use != NF_THEME_END; item++)
      if (item->use == NF_THEME_ICON && (own == NULL || own == control) &&
          g_str_equal (slash + 1, item->keys[0]) && nf_theme_item_is_read (control, item))
        return TRUE;
  return FALSE;
}
