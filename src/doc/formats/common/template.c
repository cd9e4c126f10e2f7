#include "doc/formats/common/template.h"

#include "doc/base/text.h"
#include "doc/model/slice-ops.h"

static gboolean
is_key (const char *key, const char *start, gsize length)
{
  return strncmp (key, start, length) == 0 && key[length] == '\0';
}

static gboolean
append_given (GString *out, const char *start, gsize length, const char *const *pairs)
{
  while (*pairs != NULL && !is_key (*pairs, start, length))
    pairs += 2;
  if (*pairs != NULL)
    g_string_append (out, pairs[1]);
  return *pairs != NULL;
}

static gboolean
append_number (GString *out, const char *start, gsize length, const NfSlice *slice)
{
  const NfRect rect = slice->rect;
  const NfInsets padding = nf_slice_padding (slice);
  const struct
  {
    const char *key;
    int value;
  } numbers[] = {
    { "x", rect.x },
    { "y", rect.y },
    { "w", rect.w },
    { "h", rect.h },
    { "x2", rect.x + rect.w },
    { "y2", rect.y + rect.h },
    { "left", slice->border.left },
    { "top", slice->border.top },
    { "right", slice->border.right },
    { "bottom", slice->border.bottom },
    { "pad_left", padding.left },
    { "pad_top", padding.top },
    { "pad_right", padding.right },
    { "pad_bottom", padding.bottom },
    { "out_left", slice->outset.left },
    { "out_top", slice->outset.top },
    { "out_right", slice->outset.right },
    { "out_bottom", slice->outset.bottom },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (is_key (numbers[i].key, start, length))
      {
        g_string_append_printf (out, "%d", numbers[i].value);
        return TRUE;
      }
  if (!is_key ("scale", start, length) && !is_key ("scale_float", start, length))
    return FALSE;
  g_string_append (out, nf_spell_float (nf_slice_scale (slice)).text);
  g_string_append (
    out, is_key ("scale_float", start, length) && nf_scale_is_whole (slice->scale) ? ".0" : "");
  return TRUE;
}

/* An unknown key stays as it is, since a translation may have misspelled it. */
GString *
nf_template_append_pairs (GString *out,
                          const char *text,
                          const NfSlice *slice,
                          const char *const *pairs)
{
  for (const char *open; (open = strstr (text, "${")) != NULL && strchr (open, '}') != NULL;)
    {
      const char *key = open + 2;
      const gsize length = strcspn (key, "}");

      g_string_append_len (out, text, open - text);
      text = key + length + 1;
      if (!append_given (out, key, length, pairs) &&
          (slice == NULL || !append_number (out, key, length, slice)))
        g_string_append_len (out, open, text - open);
    }
  return g_string_append (out, text);
}
