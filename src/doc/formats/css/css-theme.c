#include "doc/formats/css/css-theme.h"

#include "doc/codecs/font.h"
#include "doc/formats/common/template.h"
#include "doc/formats/css/css-controls.h"
#include "doc/formats/css/css-images.h"

static const NfNameStyle class_names = { nf_sanitize_class, '-', .is_case_sensitive = TRUE };

/* A slice may have a class of the same name. So `own` keeps to the widget's element where it can,
 * and a scrollbar has an attribute too. `bare` is what the default widget also skins. */
static const struct
{
  const char *own, *bare;
} selectors[NF_WIDGET_KIND_COUNT] = {
  [NF_WIDGET_PANEL] = { ".${name}", ".${theme} :is(dialog, fieldset):not([class])" },
  [NF_WIDGET_BUTTON] = { ".${name}",
                         ".${theme} :is(button, [type=button], [type=reset], [type=submit])"
                         ":not([class], [role=tab])" },
  [NF_WIDGET_FIELD] = { ".${name}", ".${theme} :is(textarea, input:not([type]), [type=email], "
                                    "[type=number], [type=password], [type=search], [type=tel], "
                                    "[type=text], [type=url]):not([class])" },
  [NF_WIDGET_TAB] = { ".${name}", ".${theme} [role=tab]:not([class])" },
  [NF_WIDGET_BAR] = { ".${name}:where(progress)", ".${theme} progress:not([class])" },
  [NF_WIDGET_SLIDER] = { ".${name}:where(input)", ".${theme} [type=range]:not([class])" },
  [NF_WIDGET_SCROLLBAR] = { ":is(.${name}, [data-scrollbar=\"${name}\"])",
                            ".${theme}, .${theme} *" },
  [NF_WIDGET_CHECKBOX] = { ".${name}:where(input)", ".${theme} [type=checkbox]:not([class])" },
};

/* A widget has the class of the slice with its name, and otherwise one that no slice has. The
 * theme's own comes last. */
static GPtrArray *
map_classes (const NfExport *export, const GPtrArray *taken)
{
  g_autoptr (GHashTable) namesakes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *theme = g_strconcat (export->stem, "-theme", NULL);
  GPtrArray *classes;

  for (guint i = 0; i < export->slices->len; i++)
    g_hash_table_insert (namesakes, (gpointer) nf_export_slice (export, i)->name, taken->pdata[i]);
  for (guint i = 0; i < export->widgets->len; i++)
    g_ptr_array_add (names, nf_export_widget (export, i)->art->entry->name);
  g_ptr_array_add (names, theme);
  classes = nf_names_map_apart (names, &class_names, taken);
  for (guint i = 0; i < export->widgets->len; i++)
    if (g_hash_table_contains (namesakes, names->pdata[i]))
      {
        g_free (classes->pdata[i]);
        classes->pdata[i] = g_strdup (g_hash_table_lookup (namesakes, names->pdata[i]));
      }
  return classes;
}

static char *
new_font_url (const NfExport *export, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *type = NULL;

  if (!export->preset->embed)
    return g_uri_escape_string (export->font.file, NULL, TRUE);
  bytes = nf_font_read (export->project->state->font.path, error);
  if (bytes == NULL)
    return NULL;
  type = g_strconcat ("font/", nf_font_get_suffix (bytes) + 1, NULL);
  return nf_css_data_url (type, bytes);
}

/* Returns the value of `font`. The family is named after the theme. */
static char *
put_font (const NfExport *export, const char *theme, GString *out, GError **error)
{
  g_autofree char *url = new_font_url (export, error);
  char *font;

  if (url == NULL)
    return NULL;
  font = g_strdup_printf ("%dpx \"%s\", sans-serif", export->font.shown_size, theme);
  g_string_append_printf (out,
                          "\n@font-face {\n  font-family: \"%s\";\n  src: url(\"%s\");\n}\n"
                          "\n.%s {\n  font: %s;\n}\n",
                          theme, url, theme, font);
  return font;
}

/* The default scrollbar that runs the other way, or else `index` itself. */
static guint
find_other_scrollbar (const NfExport *export, guint index)
{
  for (guint i = 0; i < export->widgets->len; i++)
    {
      const NfWidget *other = &nf_export_widget (export, i)->widget;

      if (other->kind == NF_WIDGET_SCROLLBAR &&
          other->vertical != nf_export_widget (export, index)->widget.vertical)
        return i;
    }
  return index;
}

/* An element with one styled scrollbar no longer has the browser's own for the other. */
static void
put_other_scrollbar (NfCssControl control, guint index)
{
  const NfStyledWidget own = control.style;

  nf_styled_widget_init (&control.style, control.export,
                         find_other_scrollbar (control.export, index), own.out);
  memcpy (control.style.selectors, own.selectors, sizeof own.selectors);
  nf_css_put_scrollbar (&control, !own.widget.vertical);
}

/* `theme` is NULL unless the widget is also for bare elements. */
static void
put_widget (NfCssControl *control, guint index, const char *name, const char *theme, GString *out)
{
  const NfWidgetKind kind = nf_export_widget (control->export, index)->widget.kind;
  g_autofree char *own = nf_template_expand (selectors[kind].own, NULL, "name", name, NULL);
  g_autofree char *within =
    theme != NULL ? nf_template_expand (selectors[kind].bare, NULL, "theme", theme, NULL) : NULL;
  g_autofree char *bare = theme != NULL ? g_strconcat (":where(", within, ")", NULL) : NULL;

  nf_styled_widget_init (&control->style, control->export, index, out);
  control->style.selectors[0] = own;
  control->style.selectors[1] = bare;
  nf_css_put_control (control);
  if (kind == NF_WIDGET_SCROLLBAR)
    put_other_scrollbar (*control, index);
}

char *
nf_css_put_theme (const NfExport *export,
                  const GPtrArray *classes,
                  const GPtrArray *images,
                  GString *out,
                  GError **error)
{
  g_autoptr (GPtrArray) names = map_classes (export, classes);
  const char *theme = names->pdata[export->widgets->len];
  g_autofree char *font = export->font.file != NULL ? put_font (export, theme, out, error) : NULL;
  NfCssControl control = { .export = export, .images = images, .font = font };
  gboolean has_default[NF_WIDGET_KIND_COUNT] = { 0 };

  if (export->font.file != NULL && font == NULL)
    return NULL;
  for (guint i = 0; i < export->widgets->len; i++)
    {
      const NfWidget *widget = &nf_export_widget (export, i)->widget;
      /* A bare bar or slider lies flat. */
      const gboolean is_default =
        !has_default[widget->kind] && (!widget->vertical || widget->kind == NF_WIDGET_SCROLLBAR);

      put_widget (&control, i, names->pdata[i], is_default ? theme : NULL, out);
      has_default[widget->kind] |= is_default;
    }
  return g_strdup_printf ("<body class=\"%s\">\n", theme);
}
