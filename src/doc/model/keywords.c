#include "config.h"

#include "doc/model/keywords.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"

const char *const nf_fill_keywords[] = { "", "stretch", "tile", "round", "mirror", NULL };
const char *const nf_anchor_keywords[] = { "start", "center", "end", NULL };
const char *const nf_piece_keywords[] = {
  "top-left", "top",         "top-right", "left",         "center",
  "right",    "bottom-left", "bottom",    "bottom-right", NULL,
};
const char *const nf_filter_keywords[] = { "nearest", "linear", "linear-center", NULL };
const char *const nf_undersize_keywords[] = { "crop", "shrink", NULL };

gboolean
nf_keyword_parse (const char *const *keywords, const char *text, int *value, GError **error)
{
  const int first = keywords[0][0] == '\0' ? 1 : 0;
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_autofree char *choices = NULL;

  for (int i = first; keywords[i] != NULL; i++)
    if (g_ascii_strcasecmp (keywords[i], word) == 0)
      {
        *value = i;
        return TRUE;
      }
  choices = g_strjoinv (", ", (char **) keywords + first);
  return nf_fail (error, NF_ERROR_INVALID, _ ("“%s” is not one of: %s"), text, choices);
}
