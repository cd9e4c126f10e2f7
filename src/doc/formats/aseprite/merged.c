#include "doc/formats/aseprite/merged.h"

#include "doc/base/path.h"
#include "doc/base/rect.h"

static void
clear_part (gpointer part)
{
  g_free (((NfAsePart *) part)->title);
}

GArray *
nf_ase_parts_new (void)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (NfAsePart));

  g_array_set_clear_func (parts, clear_part);
  return parts;
}

/* Aseprite names a frame “title (layer) #tag 0.aseprite”, less the parts that do not vary. Names of
 * any other form tell nothing of files. */
static char *
find_title (const char *name)
{
  static const char *const suffixes[] = { ".aseprite", ".ase", NULL };
  const char *end;

  if (name == NULL || !nf_path_has_any_suffix (name, suffixes))
    return g_strdup ("");
  end = strrchr (name, '.');
  for (const char *p = name; p < end; p++)
    if (*p == ' ' && (p[1] == '(' || p[1] == '#' || p + 1 + strspn (p + 1, G_CSET_DIGITS) == end))
      return g_strndup (name, p - name);
  return g_strndup (name, end - name);
}

void
nf_ase_parts_add_frame (GArray *parts, const char *name, const NfFrame *frame)
{
  g_autofree char *title = find_title (name);
  NfAsePart *last = parts->len > 0 ? &g_array_index (parts, NfAsePart, parts->len - 1) : NULL;
  NfAsePart part = {
    NULL, last != NULL ? last->first + last->count : 0, 1, { 0, 0, frame->trim.w, frame->trim.h }
  };

  if (last != NULL && g_str_equal (last->title, title))
    {
      last->count++;
      return;
    }
  part.title = g_steal_pointer (&title);
  g_array_append_val (parts, part);
}

/* Higher is likelier, and 0 is for a part that lacks the slice's frame. A name counts for most,
 * then room on the canvas, then the order where there are as many slices as files. */
static gsize
rate (const NfAsePlacer *self, guint index, const NfAseSlice *slice)
{
  const NfAsePart *part = &g_array_index (self->parts, NfAsePart, index);
  const NfRect bounds = slice->key.bounds;
  const gsize length = strlen (part->title);
  const gsize shared = g_ascii_strncasecmp (slice->name, part->title, length) == 0 ? length : 0;
  const gboolean fits = nf_rect_equal (nf_rect_intersect (bounds, part->canvas), bounds);
  const gboolean is_in_turn = self->n_slices == self->parts->len && index == self->n_done;

  if ((guint) slice->key.frame >= part->count)
    return 0;
  return 1 + 8 * shared + (fits ? 4 : 0) + (is_in_turn ? 2 : 0) +
         (nf_rect_equal (bounds, part->canvas) ? 1 : 0);
}

guint
nf_ase_placer_find_frame (NfAsePlacer *self, const NfAseSlice *slice)
{
  gsize best = 0;

  self->is_guess = FALSE;
  for (guint i = self->current; i < self->parts->len; i++)
    {
      const gsize rating = rate (self, i, slice);

      if (rating == 0 || rating < best)
        continue;
      self->is_guess = rating == best;
      self->current = rating > best ? i : self->current;
      best = rating;
    }
  self->n_done++;
  /* A frame that no file has is counted through the whole sheet. */
  return (best > 0 ? g_array_index (self->parts, NfAsePart, self->current).first : 0) +
         slice->key.frame;
}
