#include "doc/template.h"

#include "doc/geometry.h"

static gboolean
is_key (const char *key, const char *start, gsize length)
{
  return strncmp (key, start, length) == 0 && key[length] == '\0';
}

static gboolean
append_given (GString *out, const char *start, gsize length, va_list pairs)
{
  for (const char *key; (key = va_arg (pairs, const char *)) != NULL;)
    {
      const char *value = va_arg (pairs, const char *);

      if (is_key (key, start, length))
        {
          g_string_append (out, value);
          return TRUE;
        }
    }
  return FALSE;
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
    { "scale", MAX (slice->scale, 1) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (is_key (numbers[i].key, start, length))
      {
        g_string_append_printf (out, "%d", numbers[i].value);
        return TRUE;
      }
  return FALSE;
}

/* An unknown key stays as it is, since a translation may have misspelled it. */
static void
append (GString *out, const char *text, const NfSlice *slice, va_list pairs)
{
  for (const char *open; (open = strstr (text, "${")) != NULL && strchr (open, '}') != NULL;)
    {
      const char *key = open + 2;
      const gsize length = strcspn (key, "}");
      va_list copy;

      g_string_append_len (out, text, open - text);
      text = key + length + 1;
      va_copy (copy, pairs);
      if (!append_given (out, key, length, copy) &&
          (slice == NULL || !append_number (out, key, length, slice)))
        g_string_append_len (out, open, text - open);
      va_end (copy);
    }
  g_string_append (out, text);
}

void
nf_template_append (GString *out, const char *text, const NfSlice *slice, ...)
{
  va_list pairs;

  va_start (pairs, slice);
  append (out, text, slice, pairs);
  va_end (pairs);
}

char *
nf_template_expand (const char *text, const NfSlice *slice, ...)
{
  GString *out = g_string_new (NULL);
  va_list pairs;

  va_start (pairs, slice);
  append (out, text, slice, pairs);
  va_end (pairs);
  return g_string_free (out, FALSE);
}
