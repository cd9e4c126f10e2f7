#include "doc/formats/unity/yaml.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"

#define MAX_DEPTH 64
#define BLANKS " \t"
#define BREAKS "\r\n"

typedef struct
{
  const char *text;
  const char *at, *line; /* the next thing to read, and the start of its line */
  int depth;
  GError **error;
} Parser;

static gboolean
fail (const Parser *self, const char *cause)
{
  nf_fail (self->error, NF_ERROR_INVALID, "%s", cause);
  return nf_fail_at (self->error, self->text, self->at);
}

static gboolean
is_gap (char character)
{
  return character == '\0' || g_ascii_isspace (character);
}

/* The end of the text lies left of every column, so it closes every block. */
static gssize
get_column (const Parser *self)
{
  return *self->at != '\0' ? self->at - self->line : -1;
}

static gboolean
is_at_dash (const Parser *self)
{
  return self->at[0] == '-' && is_gap (self->at[1]);
}

static gboolean
is_at_comment (const Parser *self)
{
  return *self->at == '#' ||
         (self->at == self->line && (*self->at == '%' || strncmp (self->at, "---", 3) == 0));
}

/* Moves past white space, comments and directives. */
static void
skip_gaps (Parser *self)
{
  for (;;)
    {
      self->at += strspn (self->at, BLANKS);
      if (is_at_comment (self))
        self->at += strcspn (self->at, BREAKS);
      if (*self->at != '\r' && *self->at != '\n')
        return;
      self->line = ++self->at;
    }
}

static gboolean
is_at_quote (const Parser *self)
{
  return *self->at == '"' || *self->at == '\'';
}

/* The colon after the key that starts here, or NULL if none does. */
static const char *
find_colon (const Parser *self, const char *stops)
{
  const char *p = is_at_quote (self) ? nf_skip_quoted (self->at) : self->at;

  if (p == NULL || *self->at == '{' || *self->at == '[')
    return NULL;
  for (; *p != '\0' && strchr (stops, *p) == NULL; p++)
    if (p[0] == ':' && is_gap (p[1]))
      return p;
  return NULL;
}

/* Adds the entry whose key runs up to `end`, and moves to what follows `marker`. */
static NfSpanNode *
open_entry (Parser *self, NfSpanNode *parent, const char *end, const char *marker)
{
  NfSpanNode *node = nf_span_node_new (parent, nf_span_trim ((NfSpan){ self->at, end }));

  self->at = marker + 1 + strspn (marker + 1, BLANKS);
  node->value = (NfSpan){ self->at, self->at };
  skip_gaps (self);
  return node;
}

/* Takes the text up to `end` into the value of `node`. */
static void
advance (Parser *self, NfSpanNode *node, const char *end)
{
  node->value.end = nf_span_trim ((NfSpan){ self->at, end }).end;
  self->at = end;
  skip_gaps (self);
}

static gboolean
parse_quoted (Parser *self, NfSpanNode *node)
{
  const char *end = nf_skip_quoted (self->at);

  if (end == NULL)
    return fail (self, _ ("this quote is never closed"));
  advance (self, node, end);
  return TRUE;
}

static gboolean
descend (Parser *self, NfSpanNode *node, gboolean (*parse) (Parser *, NfSpanNode *))
{
  gboolean ok;

  if (self->depth++ == MAX_DEPTH)
    return fail (self, _ ("the nesting is too deep"));
  ok = parse (self, node);
  self->depth--;
  return ok;
}

static gboolean parse_brackets (Parser *self, NfSpanNode *node);

static gboolean
parse_inline (Parser *self, NfSpanNode *node, const char *stops)
{
  node->value.start = self->at;
  if (*self->at == '{' || *self->at == '[')
    return descend (self, node, parse_brackets);
  if (is_at_quote (self))
    return parse_quoted (self, node);
  advance (self, node, self->at + strcspn (self->at, stops));
  return TRUE;
}

static gboolean
parse_brackets (Parser *self, NfSpanNode *node)
{
  const char closer = *self->at == '{' ? '}' : ']';

  advance (self, node, self->at + 1);
  while (*self->at != closer)
    {
      const char *colon = find_colon (self, ",]}" BREAKS);
      NfSpanNode *child = colon != NULL ? open_entry (self, node, colon, colon)
                                        : nf_span_node_new (node, (NfSpan){ self->at, self->at });

      if (!parse_inline (self, child, ",]}" BREAKS))
        return FALSE;
      if (*self->at == ',')
        advance (self, node, self->at + 1);
      else if (*self->at != closer)
        return fail (self, _ ("expected a comma or a closing bracket"));
    }
  advance (self, node, self->at + 1);
  return TRUE;
}

/* A value that is not a block. Plain text goes on over any lines indented past `column`. */
static gboolean
parse_value (Parser *self, NfSpanNode *node, gssize column)
{
  const gboolean is_plain = strchr ("{[\"'", *self->at) == NULL;
  const gboolean is_literal = *self->at == '|' || *self->at == '>';

  if (!parse_inline (self, node, BREAKS))
    return FALSE;
  while (is_plain && get_column (self) > column &&
         (is_literal || find_colon (self, BREAKS) == NULL))
    advance (self, node, self->at + strcspn (self->at, BREAKS));
  return TRUE;
}

static gboolean parse_block (Parser *self, NfSpanNode *parent);

static gboolean
parse_entry (Parser *self, NfSpanNode *parent)
{
  const gssize column = get_column (self);
  const char *line = self->line;
  const gboolean is_item = is_at_dash (self);
  const char *marker = is_item ? self->at : find_colon (self, BREAKS);
  NfSpanNode *node;

  if (marker == NULL)
    return fail (self, _ ("expected a key and a colon"));
  node = open_entry (self, parent, marker + is_item, marker);
  /* A list may line up with the key above it. */
  if (get_column (self) == column && !is_item && is_at_dash (self))
    return descend (self, node, parse_block);
  if (get_column (self) <= column)
    return TRUE;
  if ((is_item || self->line != line) && (is_at_dash (self) || find_colon (self, BREAKS) != NULL))
    return descend (self, node, parse_block);
  return parse_value (self, node, column);
}

static gboolean
parse_block (Parser *self, NfSpanNode *parent)
{
  const gssize column = get_column (self);
  const gboolean is_list = is_at_dash (self);

  parent->value.start = self->at;
  while (get_column (self) == column && is_at_dash (self) == is_list)
    {
      if (!parse_entry (self, parent))
        return FALSE;
      parent->value.end = parent->last_child->value.end;
    }
  return get_column (self) <= column ||
         fail (self, _ ("this does not line up with the keys above"));
}

NfSpanNode *
nf_yaml_parse (const char *text, GError **error)
{
  g_autoptr (NfSpanNode) root = nf_span_node_new (NULL, (NfSpan){ text, text });
  Parser parser = { text, text, text, 0, error };

  if (!nf_text_check_values (text, ":-,[{", error))
    return NULL;
  skip_gaps (&parser);
  if (*parser.at != '\0' && !parse_block (&parser, root))
    return NULL;
  if (*parser.at == '\0')
    return g_steal_pointer (&root);
  fail (&parser, _ ("this does not line up with the keys above"));
  return NULL;
}
