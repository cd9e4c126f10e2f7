#include "doc/formats/common/span-tree.h"

#include "doc/base/json.h"

NfSpanNode *
nf_span_node_new (NfSpanNode *parent, NfSpan key)
{
  NfSpanNode *self = g_new0 (NfSpanNode, 1);

  self->key = key;
  self->value = (NfSpan){ key.end, key.end };
  if (parent == NULL)
    return self;
  if (parent->last_child != NULL)
    parent->last_child->next = self;
  else
    parent->children = self;
  parent->last_child = self;
  return self;
}

void
nf_span_node_free (NfSpanNode *self)
{
  while (self != NULL)
    {
      g_autofree NfSpanNode *done = self;

      nf_span_node_free (done->children);
      self = done->next;
    }
}

const NfSpanNode *
nf_span_node_find (const NfSpanNode *self, const char *key)
{
  const NfSpanNode *child = self != NULL ? self->children : NULL;

  while (child != NULL && !nf_span_is (child->key, key))
    child = child->next;
  return child;
}

gboolean
nf_span_node_get_number (
  const NfSpanNode *self, const char *key, const char *text, double *value, GError **error)
{
  const NfSpanNode *child = nf_span_node_find (self, key);

  if (child == NULL || nf_span_to_number (child->value, value, error))
    return TRUE;
  nf_fail_in_key (error, key);
  return nf_fail_at (error, text, child->value.start);
}

const char *
nf_skip_quoted (const char *quote)
{
  for (const char *p = quote + 1; *p != '\0'; p++)
    if (*quote == '"' ? p[0] == '\\' && p[1] != '\0' : p[0] == '\'' && p[1] == '\'')
      p++;
    else if (*p == *quote)
      return p + 1;
  return NULL;
}

/* Reads the escape whose letter is at `*cursor`, and moves to its last byte. */
static gunichar
read_code (const char **cursor)
{
  const int digits = **cursor == 'x' ? 2 : **cursor == 'u' ? 4 : 8;
  gunichar code = 0;

  for (int i = 0; i < digits && g_ascii_isxdigit ((*cursor)[1]); i++)
    code = code << 4 | g_ascii_xdigit_value (*++*cursor);
  return code;
}

static void
append_escape (GString *string, const char **cursor)
{
  const char letter = *++*cursor;
  gunichar code;

  if (strchr ("xuU", letter) == NULL)
    {
      g_string_append_c (string, letter == 'n'   ? '\n'
                                 : letter == 'r' ? '\r'
                                 : letter == 't' ? '\t'
                                                 : letter);
      return;
    }
  code = read_code (cursor);
  /* A character past U+FFFF may come as its two halves in UTF-16. */
  if (code >= 0xd800 && code <= 0xdbff && (*cursor)[1] == '\\' && (*cursor)[2] == 'u')
    {
      *cursor += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (read_code (cursor) & 0x3ff));
    }
  g_string_append_unichar (string, code != 0 && g_unichar_validate (code) ? code : 0xfffd);
}

/* A long value is folded over several lines, and each break stands for a space. */
static void
append_fold (GString *string, const char **cursor)
{
  g_string_append_c (string, ' ');
  *cursor += strspn (*cursor, " \t\r\n") - 1;
}

char *
nf_span_unquote (NfSpan span)
{
  GString *string = g_string_new (NULL);
  char quote = '\0';

  if (span.start != span.end && strchr ("\"'", *span.start) &&
      nf_skip_quoted (span.start) == span.end)
    {
      quote = *span.start++;
      span.end--;
    }
  for (const char *p = span.start; p < span.end; p++)
    if (quote == '"' && *p == '\\')
      append_escape (string, &p);
    else if (*p == '\r' || *p == '\n')
      append_fold (string, &p);
    else if (quote == '\'' && *p == '\'')
      g_string_append_c (string, *++p);
    else
      g_string_append_c (string, *p);
  return g_string_free (string, FALSE);
}

char *
nf_span_node_dup_string (const NfSpanNode *self)
{
  return nf_span_unquote (self != NULL ? self->value : (NfSpan){ 0 });
}
