#include "doc/formats/libgdx/loose-json.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/common/span-tree.h"

#define MAX_DEPTH 64

typedef struct
{
  const char *text, *at;
  GError **error;
} Parser;

static gpointer
fail (const Parser *self, const char *message)
{
  nf_fail (self->error, NF_ERROR_INVALID, "%s",
           *self->at == '\0' ? _ ("the JSON ends too soon") : message);
  nf_fail_at (self->error, self->text, self->at);
  return NULL;
}

static gboolean
is_comment (const char *at)
{
  return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

static const char *
skip_comment (const char *at)
{
  const char *end = at[1] == '*' ? strstr (at + 2, "*/") : NULL;

  return end != NULL ? end + 2 : at + strcspn (at, at[1] == '*' ? "" : "\r\n");
}

/* Moves past white space and comments, and returns the character after them. */
static char
peek (Parser *self)
{
  while (g_ascii_isspace (*self->at) || is_comment (self->at))
    self->at = is_comment (self->at) ? skip_comment (self->at) : self->at + 1;
  return *self->at;
}

static char *
read_quoted (Parser *self)
{
  const char *end = nf_skip_quoted (self->at);
  const NfSpan span = { self->at, end };

  if (end == NULL)
    return fail (self, _ ("this quote is never closed"));
  self->at = end;
  return nf_span_unquote (span);
}

/* Bare text may hold spaces. It runs to a comment, or to one of `stops`. */
static char *
read_text (Parser *self, const char *stops, const char *if_empty)
{
  const char *start = self->at;

  if (*start == '"')
    return read_quoted (self);
  while (strchr (stops, *self->at) == NULL && !is_comment (self->at))
    self->at++;
  return self->at > start ? nf_span_dup (nf_span_trim ((NfSpan){ start, self->at }))
                          : fail (self, if_empty);
}

static char *
read_key (Parser *self)
{
  g_autofree char *key = read_text (self, ":{},\r\n", _ ("a name is missing here"));

  if (key == NULL)
    return NULL;
  if (peek (self) != ':')
    return fail (self, _ ("a colon is missing here"));
  self->at++;
  return g_steal_pointer (&key);
}

static cJSON *read_value (Parser *self, int depth);

static gboolean
read_member (Parser *self, cJSON *container, int depth)
{
  const gboolean is_object = cJSON_IsObject (container);
  g_autofree char *key = is_object ? read_key (self) : NULL;
  cJSON *value = key != NULL || !is_object ? read_value (self, depth) : NULL;

  return value != NULL && (is_object ? cJSON_AddItemToObject (container, key, value)
                                     : cJSON_AddItemToArray (container, value));
}

static cJSON *
read_container (Parser *self, int depth)
{
  const char closer = *self->at == '{' ? '}' : ']';
  g_autoptr (cJSON) container = closer == '}' ? cJSON_CreateObject () : cJSON_CreateArray ();

  if (depth > MAX_DEPTH)
    return fail (self, _ ("the JSON is nested too deeply"));
  self->at++;
  while (peek (self) != closer)
    {
      if (!read_member (self, container, depth))
        return NULL;
      if (peek (self) == ',')
        self->at++;
    }
  self->at++;
  return g_steal_pointer (&container);
}

static cJSON *
read_value (Parser *self, int depth)
{
  const char first = peek (self);
  g_autofree char *text = NULL;

  if (first == '{' || first == '[')
    return read_container (self, depth + 1);
  text = read_text (self, "}],\r\n", _ ("a value is missing here"));
  if (text == NULL)
    return NULL;
  return first != '"' && g_str_equal (text, "null") ? cJSON_CreateNull ()
                                                    : cJSON_CreateString (text);
}

cJSON *
nf_loose_json_parse (const char *text, GError **error)
{
  Parser self = { text, text, error };
  g_autoptr (cJSON) root =
    nf_text_check_values (text, ",[{\r\n:\"", error) ? read_value (&self, 0) : NULL;

  if (root != NULL && peek (&self) != '\0')
    return fail (&self, _ ("there is more after the end of the JSON"));
  return g_steal_pointer (&root);
}
