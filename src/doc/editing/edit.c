#include "doc/editing/edit.h"

#include "doc/detect/detect.h"
#include "doc/editing/edit-widgets.h"

/* Whoever sets one of these has looked at the guess. */
#define GUESSED_PROPERTIES (NF_PROPERTY (BORDER) | NF_PROPERTY (FILL) | NF_PROPERTY (PINS))

/* The edited slice, or NULL where nothing changes. */
static NfSliceEntry *
edit_slice (const NfSliceEntry *slice, const NfImage *image, NfEditFunc func, gconstpointer data)
{
  const NfSlice before = nf_slice_entry_settings (slice, image);
  NfSlice after = before;
  NfPropertySet changed;
  NfSliceEntry *copy;

  func (&after, image, data);
  changed = nf_slice_compare (&before, &after);
  /* Nobody knows how large a missing image is, so no part of it can be cut out. */
  if (changed == 0 ||
      (image == NULL && nf_slice_entry_is_whole (slice) && (changed & NF_PROPERTY (RECT))))
    return NULL;

  copy = nf_slice_entry_copy (slice);
  copy->guessed = slice->guessed && !(changed & GUESSED_PROPERTIES);
  copy->plain = slice->plain && nf_slice_find_effective (&after, NF_SLICING_PROPERTIES) == 0;
  copy->inferred &= ~changed;
  nf_slice_copy_properties (&copy->settings, &after, changed | NF_ALL_SETTINGS);
  return copy;
}

void
nf_edit_selected (NfDocument *document, NfEditFunc func, gconstpointer data)
{
  const NfProject *project = nf_document_get_project (document);
  GPtrArray *slices = nf_slices_copy (project->state->slices);
  GHashTableIter selected;
  gpointer id;

  g_hash_table_iter_init (&selected, nf_document_get_selection (document)->ids);
  while (g_hash_table_iter_next (&selected, &id, NULL))
    {
      const int index = nf_document_find (document, GPOINTER_TO_UINT (id));
      const NfSliceEntry *slice = slices->pdata[index];
      g_autoptr (NfImage) image = nf_image_cache_peek (project->cache, slice->source, NULL);
      NfSliceEntry *edited = edit_slice (slice, image, func, data);

      if (edited != NULL)
        nf_slices_replace (slices, index, edited);
    }
  nf_edit_set_shared (document, slices);
}

void
nf_edit_accept_guess (NfDocument *document)
{
  GPtrArray *slices = nf_slices_copy (nf_document_get_slices (document));

  for (guint i = 0; i < slices->len; i++)
    if (nf_slices_at (slices, i)->guessed && nf_document_is_selected (document, slices->pdata[i]))
      nf_slices_unshare (slices, i)->guessed = FALSE;
  nf_edit_set_shared (document, slices);
}

static void
clear_borders (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  settings->border = (NfInsets){ 0 };
  settings->pins = (NfPins){ 0 };
  settings->fill = (NfFills){ NF_STRETCH, NF_STRETCH };
}

void
nf_edit_make_plain (NfDocument *document)
{
  const gboolean in_gesture = nf_document_is_in_gesture (document);
  g_autoptr (GPtrArray) old = nf_slices_copy (nf_document_get_slices (document));
  GPtrArray *slices;

  nf_document_begin_gesture (document);
  nf_edit_selected (document, clear_borders, NULL);
  slices = nf_slices_copy (nf_document_get_slices (document));
  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *before = old->pdata[i];
      NfSliceEntry *slice;

      if (before->plain || !nf_document_is_selected (document, before))
        continue;
      slice = nf_slices_unshare (slices, i);
      slice->plain = TRUE;
      slice->guessed = FALSE;
      g_clear_pointer (&slice->sliced, nf_slice_entry_unref);
      if (nf_slice_find_effective (&before->settings, NF_SLICING_PROPERTIES) != 0)
        slice->sliced = nf_slice_entry_ref (before);
    }
  nf_document_set_slices (document, slices, NULL);
  if (!in_gesture)
    nf_document_commit_gesture (document);
}

gboolean
nf_restore_borders (const GPtrArray *slices,
                    NfImageCache *cache,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();

  for (guint i = 0; i < slices->len; i++)
    {
      NfSliceEntry *slice = slices->pdata[i];

      if (slice->plain && slice->sliced != NULL && nf_slice_entry_same_place (slice, slice->sliced))
        {
          nf_slice_copy_properties (&slice->settings, &slice->sliced->settings,
                                    NF_DETECTED_PROPERTIES);
          slice->guessed = slice->sliced->guessed;
        }
      else if (slice->plain)
        g_ptr_array_add (unknown, slice);
    }
  if (!nf_split_detect_as (unknown, NF_DETECT_SLICED, cache, cancellable, error))
    return FALSE;
  for (guint i = 0; i < slices->len; i++)
    ((NfSliceEntry *) slices->pdata[i])->plain = FALSE;
  return TRUE;
}

typedef struct
{
  gsize key; /* an offset in NfSlice, or an NfPiece */
  int value;
} Option;

static void
set_option (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const Option *option = data;

  G_STRUCT_MEMBER (int, settings, option->key) = option->value;
}

void
nf_edit_set_option (NfDocument *document, gsize offset, int value)
{
  nf_edit_selected (document, set_option, &(Option){ offset, value });
}

static void
set_scale (NfSlice *settings, const NfImage *image, gconstpointer scale)
{
  settings->scale = *(const float *) scale;
}

void
nf_edit_set_scale (NfDocument *document, float scale)
{
  nf_edit_selected (document, set_scale, &scale);
}

static void
set_fill (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const NfFill fill = *(const NfFill *) data;

  settings->fill = (NfFills){ fill, fill };
}

void
nf_edit_set_fill (NfDocument *document, NfFill fill)
{
  nf_edit_selected (document, set_fill, &fill);
}

typedef struct
{
  NfFillSlot slot;
  NfFill fill;
} PieceFill;

static void
set_piece_fill (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const PieceFill *edit = data;
  NfFill fills[NF_FILL_SLOT_COUNT];

  for (int i = 0; i < NF_FILL_SLOT_COUNT; i++)
    {
      const NfFillSlot slot = nf_fill_slots[i];
      const gboolean is_edited =
        slot.piece == edit->slot.piece && slot.direction == edit->slot.direction;

      fills[i] = is_edited ? edit->fill : nf_fill_slot_get (settings, slot);
    }
  nf_fill_slots_set (settings, fills);
}

void
nf_edit_set_piece_fill (NfDocument *document, NfFillSlot slot, NfFill fill)
{
  nf_edit_selected (document, set_piece_fill, &(PieceFill){ slot, fill });
}

static void
set_hidden (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const Option *option = data;

  settings->hide &= ~NF_HIDE (option->key);
  settings->hide |= option->value ? NF_HIDE (option->key) : 0;
}

void
nf_edit_set_hidden (NfDocument *document, NfPiece piece, gboolean hidden)
{
  nf_edit_selected (document, set_hidden, &(Option){ piece, hidden });
}

typedef struct
{
  const NfSlice *settings;
  guint *n_cut;
} Paste;

static void
paste_settings (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const Paste *paste = data;

  nf_slice_copy_properties (settings, paste->settings, NF_ALL_SETTINGS);
  *paste->n_cut += nf_slice_conform (settings) != 0;
}

guint
nf_edit_paste_settings (NfDocument *document, const NfSlice *settings)
{
  guint n_cut = 0;

  nf_edit_selected (document, paste_settings, &(Paste){ settings, &n_cut });
  return n_cut;
}
