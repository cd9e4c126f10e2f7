#include "doc/formats/godot/tres.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"

typedef struct
{
  const char *text, *at;
  GError **error;
} Parser;

static gboolean
fail (const Parser *self, const char *place, const char *cause)
{
  nf_fail (self->error, NF_ERROR_INVALID, "%s", cause);
  return nf_fail_at (self->error, self->text, place);
}

/* Moves past white space and comments. */
static void
skip_gaps (Parser *self)
{
  self->at += strspn (self->at, " \t\r\n");
  while (*self->at == ';')
    {
      self->at += strcspn (self->at, "\r\n");
      self->at += strspn (self->at, " \t\r\n");
    }
}

/* Takes the text up to the first of `stops` that is outside any quotes and brackets. */
static gboolean
scan (Parser *self, const char *stops, NfSpan *span)
{
  const char *p = self->at;
  const char *opener = NULL;
  int depth = 0;

  while (*p != '\0' && (depth > 0 || strchr (stops, *p) == NULL))
    {
      const char *next = *p == '"' ? nf_skip_quoted (p) : p + 1;

      if (next == NULL)
        return fail (self, p, _ ("this quote is never closed"));
      if (strchr ("([{", *p) != NULL && depth++ == 0)
        opener = p;
      if (strchr (")]}", *p) != NULL && depth-- == 0)
        return fail (self, p, _ ("this bracket closes nothing"));
      p = next;
    }
  *span = nf_span_trim ((NfSpan){ self->at, p });
  self->at = p;
  return depth == 0 || fail (self, opener, _ ("this bracket is never closed"));
}

static gboolean
parse_pair (Parser *self, NfSpanNode *parent, const char *key_stops, const char *value_stops)
{
  NfSpanNode *pair = nf_span_node_new (parent, (NfSpan){ 0 });

  if (!scan (self, key_stops, &pair->key))
    return FALSE;
  if (*self->at != '=')
    return fail (self, pair->key.start, _ ("expected a key, “=” and a value"));
  self->at += 1 + strspn (self->at + 1, " \t");
  if (!scan (self, value_stops, &pair->value))
    return FALSE;
  parent->value.end = pair->value.end;
  skip_gaps (self);
  return TRUE;
}

static gboolean
parse_heading (Parser *self, NfSpanNode *section)
{
  NfSpanNode *heading = nf_span_node_new (section, (NfSpan){ self->at, self->at });

  self->at++;
  skip_gaps (self);
  if (!scan (self, "] \t\r\n", &section->key))
    return FALSE;
  skip_gaps (self);
  while (*self->at != ']')
    if (*self->at == '\0' || *self->at == '[')
      return fail (self, heading->value.start, _ ("this bracket is never closed"));
    else if (!parse_pair (self, heading, "=]\r\n", "] \t\r\n"))
      return FALSE;
  heading->value.end = ++self->at;
  section->value = heading->value;
  skip_gaps (self);
  return TRUE;
}

static gboolean
parse_section (Parser *self, NfSpanNode *root)
{
  NfSpanNode *section = nf_span_node_new (root, (NfSpan){ 0 });

  if (*self->at != '[')
    return fail (self, self->at, _ ("expected a heading in brackets, such as [gd_resource]"));
  if (!parse_heading (self, section))
    return FALSE;
  while (*self->at != '\0' && *self->at != '[')
    if (!parse_pair (self, section, "=\r\n", ";\r\n"))
      return FALSE;
  root->value.end = section->value.end;
  return TRUE;
}

NfSpanNode *
nf_tres_parse (const char *text, GError **error)
{
  g_autoptr (NfSpanNode) root = nf_span_node_new (NULL, (NfSpan){ text, text });
  Parser parser = { text, text, error };

  if (!nf_text_check_values (text, "=[", error))
    return NULL;
  skip_gaps (&parser);
  while (*parser.at != '\0')
    if (!parse_section (&parser, root))
      return NULL;
  return g_steal_pointer (&root);
}

const NfSpanNode *
nf_tres_attribute (const NfSpanNode *section, const char *key)
{
  return nf_span_node_find (section != NULL ? section->children : NULL, key);
}

NfSpan
nf_tres_arguments (const NfSpanNode *node, const char *function)
{
  NfSpan rest = node != NULL ? node->value : (NfSpan){ 0 };

  if (!nf_span_is (nf_span_split (&rest, '('), function) || rest.start == rest.end ||
      rest.end[-1] != ')')
    return (NfSpan){ 0 };
  return nf_span_trim ((NfSpan){ rest.start, rest.end - 1 });
}

NfSpan
nf_tres_entry (const NfSpanNode *node, const char *key)
{
  Parser parser = { 0 };

  if (node == NULL || *node->value.start != '{')
    return (NfSpan){ 0 };
  parser.text = parser.at = node->value.start;
  while (*parser.at == '{' || *parser.at == ',')
    {
      NfSpan name = { 0 }, value = { 0 };
      g_autofree char *unquoted = NULL;

      parser.at++;
      if (!scan (&parser, ":}", &name) || *parser.at++ != ':' || !scan (&parser, ",}", &value))
        break;
      unquoted = nf_span_unquote (name);
      if (g_str_equal (unquoted, key))
        return value;
    }
  return (NfSpan){ 0 };
}

gboolean
nf_tres_has_type (const NfSpanNode *section, const char *type)
{
  g_autofree char *own = nf_span_node_dup_string (nf_tres_attribute (section, "type"));

  return g_ascii_strcasecmp (own, type) == 0;
}

gboolean
nf_tres_is_godot3 (const NfSpanNode *first)
{
  const NfSpanNode *format = nf_tres_attribute (first, "format");

  return format != NULL && (nf_span_is (format->value, "1") || nf_span_is (format->value, "2"));
}

gboolean
nf_tres_check_resource (const NfSpanNode *root,
                        const char *type,
                        gboolean is_godot3,
                        GError **error)
{
  if (nf_span_node_find (root, "resource") == NULL || !nf_tres_has_type (root->children, type))
    return nf_fail (error, NF_ERROR_CONFLICT, _ ("this is another kind of resource"));
  if (is_godot3 != nf_tres_is_godot3 (root->children))
    return nf_fail (error, NF_ERROR_CONFLICT, _ ("this file is for another version of Godot"));
  return TRUE;
}

char *
nf_tres_resolve (const char *folder, const char *written)
{
  g_autofree char *root = NULL;

  if (!g_str_has_prefix (written, NF_GODOT_SCHEME))
    return nf_path_resolve (folder, written);
  root = nf_path_find_root (folder, NF_GODOT_PROJECT);
  return root != NULL ? nf_path_resolve (root, written + strlen (NF_GODOT_SCHEME)) : NULL;
}
