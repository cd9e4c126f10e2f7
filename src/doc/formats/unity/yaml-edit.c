#include "doc/formats/unity/yaml-edit.h"

#include "doc/formats/common/quoting.h"

#define INDENT 2

char *
nf_yaml_quote (const char *text)
{
  static const char *const words[] = { "null", "true", "false", "yes", "no", "on", "off", NULL };
  g_autofree char *lower = g_ascii_strdown (text, -1);
  const gboolean is_plain = (g_ascii_isalpha (*text) || *text == '_') &&
                            !g_str_has_suffix (text, " ") &&
                            lower[strspn (lower, G_CSET_a_2_z G_CSET_DIGITS "_-. ")] == '\0' &&
                            !g_strv_contains (words, lower);

  return is_plain ? g_strdup (text) : nf_quote (text, NF_QUOTE_JSON);
}

static int
get_column (const NfTextPatch *patch, const NfSpanNode *node)
{
  const char *start = node->key.start;

  while (start > patch->text && start[-1] != '\n')
    start--;
  return (int) (node->key.start - start);
}

/* Unity lines a list up with its key. */
static int
get_step (const char *lines)
{
  return *lines == '-' ? 0 : INDENT;
}

/* Each line gets its break before it. */
static GString *
indent (const char *lines, int column)
{
  GString *out = g_string_new (NULL);

  for (const char *end; (end = strchr (lines, '\n')) != NULL; lines = end + 1)
    g_string_append_printf (out, "\n%*s%.*s", column, "", (int) (end - lines), lines);
  return out;
}

/* Adds `lines` after the entries of `node`. */
static gboolean
append (NfTextPatch *patch, const NfSpanNode *node, const char *lines)
{
  const NfSpanNode *first = node->children;
  g_autoptr (GString) addition =
    indent (lines, first ? get_column (patch, first) : get_column (patch, node) + get_step (lines));

  if (addition->len == 0)
    return TRUE;
  if (first == NULL)
    nf_text_patch_replace (patch, (NfSpan){ strchr (node->key.end, ':') + 1, node->value.end },
                           addition->str);
  else if (strchr ("[{", *node->value.start) == NULL)
    nf_text_patch_add_below (patch, node->value.end, addition->str + 1);
  else
    return FALSE;
  return TRUE;
}

gboolean
nf_yaml_edit_entries (NfTextPatch *patch,
                      const NfSpanNode *node,
                      GHashTable *removed,
                      const char *lines)
{
  const NfSpanNode *first = node->children;
  gboolean is_emptied = first != NULL && *lines == '\0';

  for (const NfSpanNode *child = first; child != NULL; child = child->next)
    is_emptied &= g_hash_table_contains (removed, child);
  if (is_emptied)
    {
      nf_text_patch_replace (patch, (NfSpan){ strchr (node->key.end, ':') + 1, node->value.end },
                             *first->key.start == '-' ? " []" : " {}");
      return TRUE;
    }
  for (const NfSpanNode *child = first; child != NULL; child = child->next)
    if (g_hash_table_contains (removed, child))
      {
        const char *start = child->key.start - get_column (patch, child) - 1;

        if (strchr ("[{", *node->value.start) != NULL)
          return FALSE;
        nf_text_patch_replace (patch,
                               (NfSpan){ start - (start[-1] == '\r'),
                                         child->value.end + strcspn (child->value.end, "\r\n") },
                               "");
      }
  return append (patch, node, lines);
}

gboolean
nf_yaml_append_under (NfTextPatch *patch,
                      const NfSpanNode *parent,
                      const char *key,
                      const char *lines)
{
  const NfSpanNode *node = nf_span_node_find (parent, key);
  g_autoptr (GString) entry = NULL;

  if (node != NULL)
    return append (patch, node, lines);
  entry = indent (lines, get_step (lines));
  g_string_prepend_c (entry, ':');
  g_string_prepend (entry, key);
  g_string_append_c (entry, '\n');
  return append (patch, parent, entry->str);
}

gboolean
nf_yaml_set_numbers (NfTextPatch *patch,
                     const NfSpanNode *parent,
                     const char *key,
                     const char *numbers)
{
  const NfSpanNode *node = nf_span_node_find (parent, key);
  g_autofree char *line = g_strconcat (key, ": ", numbers, "\n", NULL);

  if (node == NULL)
    return parent->children != NULL && append (patch, parent, line);
  nf_text_patch_set_numbers (patch, node->value, numbers);
  return node->value.start != node->value.end;
}
