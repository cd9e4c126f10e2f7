#include "app/controls/widget-titles.h"

#include <glib/gi18n.h>

static const char *
get_kind_title (NfWidgetKind kind)
{
  static const char *const titles[NF_WIDGET_KIND_COUNT] = {
    NC_ ("widget", "Panel"),     NC_ ("widget", "Button"),   NC_ ("widget", "Text Field"),
    NC_ ("widget", "Tab"),       NC_ ("widget", "Bar"),      NC_ ("widget", "Slider"),
    NC_ ("widget", "Scrollbar"), NC_ ("widget", "Checkbox"),
  };

  return g_dpgettext2 (NULL, "widget", titles[kind]);
}

const char *
nf_widget_part_title (NfWidgetPart part)
{
  static const char *const titles[NF_PART_COUNT] = {
    NC_ ("part", "Normal"),   NC_ ("part", "Track"),   NC_ ("part", "Fill"),
    NC_ ("part", "Knob"),     NC_ ("part", "Off"),     NC_ ("part", "On"),
    NC_ ("part", "Hover"),    NC_ ("part", "Pressed"), NC_ ("part", "Selected"),
    NC_ ("part", "Disabled"), NC_ ("part", "Focus"),
  };

  return g_dpgettext2 (NULL, "part", titles[part]);
}

char *
nf_widget_describe (const NfWidgetEntry *widget)
{
  /* Translators: a kind of widget and a name, as in: Button “ok”. */
  return g_strdup_printf (C_ ("widget", "%s “%s”"), get_kind_title (widget->kind), widget->name);
}
