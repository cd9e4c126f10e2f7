#include "doc/formats/android/android-theme.h"

#include "doc/formats/common/quoting.h"

#define NAMESPACE "xmlns:android=\"http://schemas.android.com/apk/res/android\""

typedef struct
{
  GString *out;
  const NfExportWidget *widget;
  const GPtrArray *drawables;
} Writer;

/* The first item that matches wins. A kind with no pressed part shows that of hover. */
static const struct
{
  NfWidgetPart part;
  const char *condition;
} states[] = {
  { NF_PART_DISABLED, " android:state_enabled=\"false\"" },
  { NF_PART_PRESSED, " android:state_pressed=\"true\"" },
  { NF_PART_SELECTED, " android:state_selected=\"true\"" },
  { NF_PART_SELECTED, " android:state_checked=\"true\"" },
  { NF_PART_HOVER, " android:state_pressed=\"true\"" },
  { NF_PART_HOVER, " android:state_hovered=\"true\"" },
  { NF_PART_ON, " android:state_checked=\"true\"" },
  { NF_PART_OFF, "" },
  { NF_PART_KNOB, "" },
  { NF_PART_NORMAL, "" },
};

static gboolean
applies (const Writer *self, gsize state)
{
  const NfPartSet parts = nf_widget_parts (self->widget->widget.kind);

  for (gsize i = 0; i < state; i++)
    if ((parts & 1U << states[i].part) &&
        g_str_equal (states[i].condition, states[state].condition))
      return FALSE;
  return (parts & 1U << states[state].part) != 0;
}

static const char *
get_drawable (const Writer *self, NfWidgetPart part)
{
  return self->drawables->pdata[nf_export_widget_find_slice (self->widget, part)];
}

static void
put_focused (const Writer *self, gsize state)
{
  g_string_append_printf (self->out,
                          "  <item android:state_focused=\"true\"%s>\n"
                          "    <layer-list android:paddingMode=\"stack\">\n"
                          "      <item android:drawable=\"@drawable/%s\"/>\n"
                          "      <item android:drawable=\"@drawable/%s\"/>\n"
                          "    </layer-list>\n"
                          "  </item>\n",
                          states[state].condition, get_drawable (self, states[state].part),
                          get_drawable (self, NF_PART_FOCUS));
}

static void
put_selector (const Writer *self)
{
  g_string_append (self->out, "<selector " NAMESPACE ">\n");
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    {
      if (!applies (self, i))
        continue;
      if (self->widget->slices[NF_PART_FOCUS] >= 0 && states[i].part != NF_PART_DISABLED)
        put_focused (self, i);
      g_string_append_printf (self->out, "  <item%s android:drawable=\"@drawable/%s\"/>\n",
                              states[i].condition, get_drawable (self, states[i].part));
    }
  g_string_append (self->out, "</selector>\n");
}

static void
put_colors (const Writer *self)
{
  g_string_append (self->out, "<selector " NAMESPACE ">\n");
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    {
      const NfColor color = self->widget->widget.text[states[i].part];

      if (applies (self, i))
        g_string_append_printf (self->out, "  <item%s android:color=\"#%02x%02x%02x%02x\"/>\n",
                                states[i].condition, color.a, color.r, color.g, color.b);
    }
  g_string_append (self->out, "</selector>\n");
}

/* A layer lies within the padding of the one before it. Scaling keeps the fill's far end, which
 * clipping would cut off. */
static void
put_layers (const Writer *self)
{
  g_string_append_printf (
    self->out,
    "<layer-list " NAMESPACE ">\n"
    "  <item android:id=\"@android:id/background\" android:drawable=\"@drawable/%s\"/>\n",
    get_drawable (self, NF_PART_TRACK));
  if (self->widget->slices[NF_PART_FILL] >= 0)
    g_string_append_printf (self->out,
                            "  <item android:id=\"@android:id/progress\">\n"
                            "    <scale android:drawable=\"@drawable/%s\" %s/>\n"
                            "  </item>\n",
                            get_drawable (self, NF_PART_FILL),
                            self->widget->widget.vertical
                              ? "android:scaleHeight=\"100%\" android:scaleGravity=\"bottom\""
                              : "android:scaleWidth=\"100%\"");
  g_string_append (self->out, "</layer-list>\n");
}

typedef struct
{
  const char *suffix;
  void (*put) (const Writer *self);
  const char *attribute;
} Resource;

/* Each list ends with a row that has no suffix. */
static const Resource resources[NF_WIDGET_KIND_COUNT][3] = {
  [NF_WIDGET_PANEL] = { { "_states", put_selector, "background" },
                        { "_text", put_colors, "textColor" } },
  [NF_WIDGET_BUTTON] = { { "_states", put_selector, "background" },
                         { "_text", put_colors, "textColor" } },
  [NF_WIDGET_FIELD] = { { "_states", put_selector, "background" },
                        { "_text", put_colors, "textColor" } },
  [NF_WIDGET_TAB] = { { "_states", put_selector, "background" },
                      { "_text", put_colors, "textColor" } },
  [NF_WIDGET_BAR] = { { "_states", put_layers, "progressDrawable" } },
  [NF_WIDGET_SLIDER] = { { "_states", put_selector, "thumb" },
                         { "_progress", put_layers, "progressDrawable" } },
  [NF_WIDGET_SCROLLBAR] = { { "_states", put_selector, "scrollbarThumbVertical" } },
  [NF_WIDGET_CHECKBOX] = { { "_states", put_selector, "button" },
                           { "_text", put_colors, "textColor" } },
};

GPtrArray *
nf_android_name_theme (const NfExport *export, const NfNameStyle *style, const GPtrArray *drawables)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < export->widgets->len; i++)
    {
      const NfWidgetEntry *entry = nf_export_widget (export, i)->art->entry;

      for (const Resource *row = resources[entry->kind]; row->suffix != NULL; row++)
        g_ptr_array_add (names, g_strconcat (entry->name, row->suffix, NULL));
    }
  return nf_names_map_apart (names, style, drawables);
}

char *
nf_android_add_theme (NfExport *export, const GPtrArray *names, const GPtrArray *drawables)
{
  GString *usage = g_string_new (NULL);
  char *const *name = (char *const *) names->pdata;

  for (guint i = 0; i < export->widgets->len; i++)
    {
      const NfExportWidget *widget = nf_export_widget (export, i);

      for (const Resource *row = resources[widget->widget.kind]; row->suffix != NULL; row++, name++)
        {
          GString *out = g_string_new ("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
                                       "<!-- " NF_EXPORT_BANNER " -->\n");

          row->put (&(Writer){ out, widget, drawables });
          nf_export_add_text (export, *name, ".xml", out);
          if (i == 0)
            g_string_append_printf (usage, "%sandroid:%s=\"@drawable/%s\"",
                                    usage->len > 0 ? "\n" : "", row->attribute, *name);
        }
    }
  return g_string_free (usage, FALSE);
}
