#include "doc/formats/common/text-patch.h"

#include "doc/base/error.h"
#include "doc/base/path.h"

typedef struct
{
  NfSpan span;
  char *replacement;
} Change;

static void
clear_change (gpointer data)
{
  g_free (((Change *) data)->replacement);
}

NfTextPatch *
nf_text_patch_new (const char *path, const char *blank, GError **error)
{
  g_autoptr (NfTextPatch) self = g_new0 (NfTextPatch, 1);

  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, clear_change);
  self->bytes = g_file_test (path, G_FILE_TEST_EXISTS) ? nf_path_read (path, NF_MAX_TEXT_MIB, error)
                                                       : g_bytes_new (NULL, 0);
  if (self->bytes == NULL)
    return NULL;
  self->is_new = g_bytes_get_size (self->bytes) == 0;
  if (self->is_new)
    {
      g_bytes_unref (self->bytes);
      self->bytes = g_bytes_new_take (g_strdup (blank), strlen (blank));
    }
  self->text = nf_text_from_bytes (self->bytes, error);
  if (self->text != NULL)
    return g_steal_pointer (&self);
  nf_fail_in (error, path);
  return NULL;
}

void
nf_text_patch_free (NfTextPatch *self)
{
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_array_unref (self->changes);
  g_free (self);
}

void
nf_text_patch_replace (NfTextPatch *self, NfSpan span, const char *replacement)
{
  g_array_append_vals (self->changes, &(Change){ span, g_strdup (replacement) }, 1);
}

/* `span` without spaces, and without the “.0” of whole numbers. */
static char *
strip_numbers (NfSpan span)
{
  GString *bare = g_string_new (NULL);

  for (const char *p = span.start; p < span.end; p++)
    {
      const gsize zeros = *p == '.' ? strspn (p + 1, "0") : 0;

      if (*p == '.' && !g_ascii_isdigit (p[1 + zeros]))
        p += zeros;
      else if (*p != ' ')
        g_string_append_c (bare, *p);
    }
  return g_string_free (bare, FALSE);
}

void
nf_text_patch_set_numbers (NfTextPatch *self, NfSpan span, const char *numbers)
{
  g_autofree char *old = strip_numbers (span);
  g_autofree char *new = strip_numbers (nf_span_of (numbers));

  if (!g_str_equal (old, new))
    nf_text_patch_replace (self, span, numbers);
}

void
nf_text_patch_add_below (NfTextPatch *self, const char *place, const char *lines)
{
  const char *end = place + strcspn (place, "\r\n");
  g_autofree char *addition = g_strconcat ("\n", lines, NULL);

  nf_text_patch_replace (self, (NfSpan){ end, end }, addition);
}

static int
compare_changes (gconstpointer first, gconstpointer second)
{
  const Change *a = first;
  const Change *b = second;

  return (a->span.start > b->span.start) - (a->span.start < b->span.start);
}

GString *
nf_text_patch_apply (NfTextPatch *self)
{
  const char *line_break = self->text[strcspn (self->text, "\r\n")] == '\r' ? "\r\n" : "\n";
  const char *kept = g_bytes_get_data (self->bytes, NULL);
  GString *out = g_string_new (NULL);

  g_array_sort (self->changes, compare_changes);
  for (guint i = 0; i < self->changes->len; i++)
    {
      const Change *change = &g_array_index (self->changes, Change, i);

      g_string_append_len (out, kept, change->span.start - kept);
      for (const char *p = change->replacement; *p != '\0'; p++)
        if (*p == '\n')
          g_string_append (out, line_break);
        else
          g_string_append_c (out, *p);
      kept = change->span.end;
    }
  return g_string_append (out, kept);
}
