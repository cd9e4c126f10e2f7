#include "doc/base/text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdbool.h>

#include "doc/base/error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_QUOTED_BYTES 40

/* Each costs about a hundred bytes. The largest json export has four million. */
#define MAX_VALUES 5000000

gboolean
nf_fail_at (GError **error, const char *text, const char *place)
{
  const char *line_start = text;
  int line = 1;

  for (const char *p = text; p < place; p++)
    if (*p == '\n' || (*p == '\r' && p[1] != '\n'))
      {
        line++;
        line_start = p + 1;
      }
  /* Translators: this comes before the cause of an error. */
  g_prefix_error (error, _ ("line %d, column %ld: "), line,
                  g_utf8_strlen (line_start, place - line_start) + 1);
  return FALSE;
}

const char *
nf_text_from_bytes (GBytes *bytes, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  const char *end;

  if (length == 0)
    return "";
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    {
      text += strlen (BYTE_ORDER_MARK);
      length -= strlen (BYTE_ORDER_MARK);
    }
  if (g_utf8_validate_len (text, length, &end))
    return text;

  nf_fail (error, NF_ERROR_INVALID, _ ("the text is not UTF-8; save the file in that encoding"));
  nf_fail_at (error, text, end);
  return NULL;
}

/* Marks within strings count too, which is near enough for a limit. */
gboolean
nf_text_check_values (const char *text, const char *marks, GError **error)
{
  bool is_mark[G_MAXUINT8 + 1] = { false };
  gsize count = 0;

  for (const char *p = marks; *p != '\0'; p++)
    is_mark[(guchar) *p] = true;
  for (const char *p = text; *p != '\0'; p++)
    count += is_mark[(guchar) *p];
  return count <= MAX_VALUES ||
         nf_fail (error, NF_ERROR_LIMIT, _ ("the file has more values than the limit of %d"),
                  MAX_VALUES);
}

GPtrArray *
nf_strings_extend (GPtrArray *strings, const GPtrArray *others)
{
  if (strings == NULL)
    strings = g_ptr_array_new_full (others->len, g_free);
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (strings, g_strdup (others->pdata[i]));
  return strings;
}

NfSpan
nf_span_of (const char *text)
{
  return (NfSpan){ text, text + strlen (text) };
}

NfSpan
nf_span_trim (NfSpan span)
{
  while (span.start != span.end && g_ascii_isspace (span.start[0]))
    span.start++;
  while (span.start != span.end && g_ascii_isspace (span.end[-1]))
    span.end--;
  return span;
}

char *
nf_span_dup (NfSpan span)
{
  return span.start != NULL ? g_strndup (span.start, span.end - span.start) : g_strdup ("");
}

gboolean
nf_span_is (NfSpan span, const char *word)
{
  const gsize length = strlen (word);

  return span.start != NULL && (gsize) (span.end - span.start) == length &&
         g_ascii_strncasecmp (span.start, word, length) == 0;
}

NfSpan
nf_span_split (NfSpan *rest, char separator)
{
  const NfSpan all = *rest;
  const char *found = all.start != NULL ? memchr (all.start, separator, all.end - all.start) : NULL;

  *rest = found != NULL ? (NfSpan){ found + 1, all.end } : (NfSpan){ 0 };
  return nf_span_trim (found != NULL ? (NfSpan){ all.start, found } : all);
}

NfSpan
nf_text_next_line (const char **cursor)
{
  const NfSpan line = { *cursor, *cursor + strcspn (*cursor, "\r\n") };

  *cursor = line.end + (line.end[0] == '\r');
  *cursor += **cursor == '\n';
  return nf_span_trim (line);
}

gboolean
nf_span_to_number (NfSpan span, double *value, GError **error)
{
  g_autofree char *found = NULL;
  char *end = NULL;

  if (span.start == span.end)
    return nf_fail (error, NF_ERROR_INVALID, _ ("a number is missing"));
  *value = g_ascii_strtod (span.start, &end);
  if (end == span.end && fabs (*value) <= NF_MAX_NUMBER)
    return TRUE;

  found = g_utf8_make_valid (span.start, MIN (span.end - span.start, MAX_QUOTED_BYTES));
  if (end == span.end)
    return nf_fail (error, NF_ERROR_INVALID, _ ("the number %s is out of range"), found);
  return nf_fail (error, NF_ERROR_INVALID, _ ("expected a number but found “%s”"), found);
}

gboolean
nf_span_to_int (NfSpan span, int *value, GError **error)
{
  double number = 0;

  if (!nf_span_to_number (span, &number, error))
    return FALSE;
  *value = (int) number;
  return *value == number ||
         nf_fail (error, NF_ERROR_INVALID, _ ("expected a whole number but found a fraction"));
}

NfSpelling
nf_spell_float (float value)
{
  static const char *const formats[] = { "%.6g", "%.7g", "%.8g", "%.9g" };
  NfSpelling spelling;

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if ((float) g_ascii_strtod (
          g_ascii_formatd (spelling.text, sizeof spelling.text, formats[i], value), NULL) == value)
      break;
  return spelling;
}

gboolean
nf_color_parse (const char *text, NfColor *color)
{
  const char *digits = text + (text[0] == '#');
  const gsize length = strlen (digits);
  guint64 rgba;

  if ((length != 6 && length != 8) ||
      !g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT32, &rgba, NULL))
    return FALSE;
  if (length == 6)
    rgba = rgba << 8 | 0xff;
  *color = (NfColor){ rgba >> 24, rgba >> 16, rgba >> 8, rgba };
  return TRUE;
}

NfSpelling
nf_spell_color (NfColor color)
{
  NfSpelling spelling;

  g_snprintf (spelling.text, sizeof spelling.text, "%02x%02x%02x%02x", color.r, color.g, color.b,
              color.a);
  spelling.text[color.a == 0xff ? 6 : 8] = '\0';
  return spelling;
}
