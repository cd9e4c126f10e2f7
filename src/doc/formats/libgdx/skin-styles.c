#include "doc/formats/libgdx/skin-styles.h"

/* libGDX has no tab. A button that can be checked, and has no pressed look, serves as one. */
static const NfGdxStyle styles[NF_WIDGET_KIND_COUNT] = {
  { NF_WIDGET_PANEL,
    "WindowStyle",
    "titleFont",
    { { NF_PART_NORMAL, "background", "titleFontColor" } } },
  { NF_WIDGET_BUTTON,
    "TextButtonStyle",
    "font",
    { { NF_PART_NORMAL, "up", "fontColor" },
      { NF_PART_HOVER, "over", "overFontColor" },
      { NF_PART_PRESSED, "down", "downFontColor" },
      { NF_PART_DISABLED, "disabled", "disabledFontColor" },
      { NF_PART_FOCUS, "focused", "focusedFontColor" } } },
  { NF_WIDGET_FIELD,
    "TextFieldStyle",
    "font",
    { { NF_PART_NORMAL, "background", "fontColor" },
      { NF_PART_DISABLED, "disabledBackground", "disabledFontColor" },
      { NF_PART_FOCUS, "focusedBackground", "focusedFontColor" } } },
  { NF_WIDGET_TAB,
    "TextButtonStyle",
    "font",
    { { NF_PART_NORMAL, "up", "fontColor" },
      { NF_PART_HOVER, "over", "overFontColor" },
      { NF_PART_SELECTED, "checked", "checkedFontColor" },
      { NF_PART_SELECTED, "checkedOver", "checkedOverFontColor" },
      { NF_PART_DISABLED, "disabled", "disabledFontColor" } } },
  { NF_WIDGET_BAR,
    "ProgressBarStyle",
    NULL,
    { { NF_PART_TRACK, "background" }, { NF_PART_FILL, "knobBefore" } } },
  { NF_WIDGET_SLIDER,
    "SliderStyle",
    NULL,
    { { NF_PART_KNOB, "knob" },
      { NF_PART_TRACK, "background" },
      { NF_PART_FILL, "knobBefore" },
      { NF_PART_HOVER, "knobOver" },
      { NF_PART_HOVER, "knobDown" } } },
  { NF_WIDGET_SCROLLBAR,
    "ScrollPaneStyle",
    NULL,
    { { NF_PART_KNOB, "hScrollKnob" }, { NF_PART_TRACK, "hScroll" } } },
  { NF_WIDGET_CHECKBOX,
    "CheckBoxStyle",
    "font",
    { { NF_PART_OFF, "checkboxOff", "fontColor" },
      { NF_PART_ON, "checkboxOn", "checkedFontColor" } } },
};

static const NfGdxStyle upright_scrollbar = { NF_WIDGET_SCROLLBAR,
                                              "ScrollPaneStyle",
                                              NULL,
                                              { { NF_PART_KNOB, "vScrollKnob" },
                                                { NF_PART_TRACK, "vScroll" } } };

const NfGdxStyle *
nf_gdx_find_style (NfWidgetKind kind, gboolean vertical)
{
  return kind == NF_WIDGET_SCROLLBAR && vertical ? &upright_scrollbar : &styles[kind];
}

const char *
nf_gdx_default_name (NfWidgetKind kind, gboolean vertical)
{
  if (!nf_gdx_turns_by_name (kind))
    return "default";
  return vertical ? "default" NF_GDX_UPRIGHT : "default-horizontal";
}

gboolean
nf_gdx_name_is_upright (const char *name)
{
  return strstr (name, "vertical") != NULL || strstr (name, "Vertical") != NULL;
}
