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
nf_text_patch_set_int (NfTextPatch *self, NfSpan span, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  nf_text_patch_set_numbers (self, span, text);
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

static GString *
apply (NfTextPatch *self)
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

GString *
nf_text_patch_run (GBytes *bytes, gboolean is_new, NfPatchFunc func, gpointer data, GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  NfTextPatch patch = { bytes, nf_text_from_bytes (bytes, error), is_new, changes };

  g_array_set_clear_func (changes, clear_change);
  return patch.text != NULL && func (&patch, data, error) ? apply (&patch) : NULL;
}

NfOutputFile *
nf_export_add_patched (
  NfExport *export, const char *name, const char *blank, NfPatchFunc func, gpointer data)
{
  g_autofree char *path = nf_export_path (export, name, "");
  g_autoptr (GBytes) old = nf_export_read (export, path);
  g_autoptr (GBytes) fresh = g_bytes_new_static (blank, strlen (blank));
  g_autoptr (GError) failure = NULL;
  GString *text = old != NULL && g_bytes_get_size (old) > 0
                    ? nf_text_patch_run (old, FALSE, func, data, &failure)
                    : NULL;
  NfOutputFile *file = nf_file_set_add_text (
    export->output, path, text != NULL ? text : nf_text_patch_run (fresh, TRUE, func, data, NULL));

  file->may_update = failure == NULL;
  file->obstacle = failure != NULL ? g_strdup (failure->message) : NULL;
  return file;
}
