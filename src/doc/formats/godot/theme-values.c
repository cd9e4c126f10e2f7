#include "doc/formats/godot/theme-values.h"

#include <math.h>

#define HELPER_PREFIX "Ninefold-"
#define DIGEST_LENGTH 10

static NfThemeValue *
new_value (NfThemeValue value)
{
  return g_memdup2 (&value, sizeof value);
}

NfThemeValue *
nf_theme_literal_new (char *text)
{
  const NfSpanNode property = { .value = nf_span_of (text) };

  return new_value (
    (NfThemeValue){ NF_THEME_LITERAL, nf_theme_identify_literal (&property), .text = text });
}

NfThemeValue *
nf_theme_color_new (NfColor color, gboolean is_godot3)
{
  const guint8 channels[] = { color.r, color.g, color.b, color.a };
  GString *text = g_string_new (is_godot3 ? "Color( " : "Color(");
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (channels); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            g_ascii_formatd (number, sizeof number, "%.6g", channels[i] / 255.0));
  return nf_theme_literal_new (
    g_string_free (g_string_append (text, is_godot3 ? " )" : ")"), FALSE));
}

NfThemeValue *
nf_theme_file_new (const char *type, const char *file)
{
  return new_value ((NfThemeValue){ NF_THEME_FILE, g_strdup (file), type });
}

NfThemeValue *
nf_theme_helper_new (
  const char *type, const char *inner_key, NfThemeValue *inner, char *text, const char *slice_file)
{
  g_autofree char *contents = g_strjoin ("\n", type, text, inner != NULL ? inner->id : NULL, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, contents, -1);
  char *id = g_strdup_printf (HELPER_PREFIX "%.*s%s%s", DIGEST_LENGTH, digest,
                              slice_file != NULL ? " " : "", slice_file != NULL ? slice_file : "");

  return new_value ((NfThemeValue){ NF_THEME_HELPER, id, type, text, inner_key, inner });
}

void
nf_theme_value_free (NfThemeValue *self)
{
  g_clear_pointer (&self->inner, nf_theme_value_free);
  g_free (self->id);
  g_free (self->text);
  g_free (self);
}

gboolean
nf_theme_parse_color (const NfSpanNode *property, NfColor *color)
{
  NfSpan rest = nf_tres_arguments (property, "Color");
  guint8 channels[4] = { [3] = 255 };
  gsize count = 0;

  for (double value = 0; rest.start != NULL && count < G_N_ELEMENTS (channels); count++)
    {
      if (!nf_span_to_number (nf_span_split (&rest, ','), &value, NULL))
        return FALSE;
      channels[count] = (guint8) round (CLAMP (value, 0, 1) * 255);
    }
  if (count < 3)
    return FALSE;
  *color = (NfColor){ channels[0], channels[1], channels[2], channels[3] };
  return TRUE;
}

char *
nf_theme_identify_literal (const NfSpanNode *property)
{
  NfSpan value = property->value;
  NfColor color;

  if (nf_theme_parse_color (property, &color))
    return g_strdup (nf_spell_color (color).text);
  value.start += *value.start == '&';
  return nf_span_unquote (value);
}

char *
nf_theme_get_helper_file (const NfSpanNode *section)
{
  g_autofree char *name = nf_span_node_dup_string (nf_span_node_find (section, "resource_name"));
  const char *gap = name + strcspn (name, " ");

  if (!g_str_has_prefix (name, HELPER_PREFIX) ||
      gap - name != strlen (HELPER_PREFIX) + DIGEST_LENGTH)
    return NULL;
  return g_strdup (gap + (*gap == ' '));
}

NfSpan
nf_theme_find_mark (const NfSpanNode *resource)
{
  const NfSpanNode *own = nf_span_node_find (resource, "metadata/" NF_THEME_MARK);

  return own != NULL ? own->value
                     : nf_tres_entry (nf_span_node_find (resource, "__meta__"), NF_THEME_MARK);
}

/* Godot writes dictionaries, arrays and strings as JSON does. */
cJSON *
nf_theme_parse_mark (const NfSpanNode *resource)
{
  const NfSpan mark = nf_theme_find_mark (resource);
  g_autofree char *text = mark.start != NULL ? nf_span_dup (mark) : NULL;

  return text != NULL ? nf_json_parse (text, NULL) : NULL;
}

GHashTable *
nf_theme_index_keys (const NfSpanNode *resource)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (NfSpanNode *property = resource->children->next; property != NULL; property = property->next)
    g_hash_table_insert (keys, nf_span_unquote (property->key), property);
  return keys;
}
