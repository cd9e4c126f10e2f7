#include "config.h"

#include "doc/text.h"

#include <glib/gi18n.h>

#include "doc/error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

gboolean
nf_fail_at (GError **error, const char *text, const char *place)
{
  const char *line_start = text;
  int line = 1;

  for (const char *p = text; p < place; p++)
    if (*p == '\n')
      {
        line++;
        line_start = p + 1;
      }
  /* Translators: this comes before the cause of an error. */
  g_prefix_error (error, _("line %d, column %ld: "), line,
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
  if (g_utf8_validate_len (text, length, &end))
    return g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK) : text;

  nf_fail (error, NF_ERROR_INVALID, _("the text is not UTF-8; save the file in that encoding"));
  nf_fail_at (error, text, end);
  return NULL;
}
