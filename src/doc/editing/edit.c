#include "doc/editing/edit.h"

#include "doc/base/error.h"
#include "doc/check/widgets.h"
#include "doc/detect/detect.h"
#include "doc/detect/face.h"
#include "doc/editing/edit-widgets.h"
#include "doc/model/fill-slots.h"
#include "doc/model/properties.h"
#include "doc/project-io/losses.h"

/* Whoever sets one of these has looked at the guess. */
#define GUESSED_PROPERTIES (NF_PROPERTY (BORDER) | NF_PROPERTY (FILL) | NF_PROPERTY (PINS))

/* Changes complete `settings`. `image` is NULL where it is missing. */
typedef void (*EditFunc) (NfSlice *settings, const NfImage *image, gconstpointer data);

/* The room that a rectangle has: all that an image may have, where it is missing. */
static NfSize
get_room (const NfImage *image)
{
  return image ? (NfSize){ image->width, image->height } : (NfSize){ NF_MAX_SIDE, NF_MAX_SIDE };
}

/* The edited slice, or NULL where nothing changes. With no `func`, the guess is accepted. */
static NfSliceEntry *
edit_slice (const NfSliceEntry *slice, const NfImage *image, EditFunc func, gconstpointer data)
{
  const NfSlice before = nf_slice_entry_settings (slice, image);
  NfSlice after = before;
  NfSliceEntry *copy;

  if (func != NULL)
    func (&after, image, data);
  if (func != NULL ? nf_slice_equal (&before, &after) : !slice->guessed)
    return NULL;

  copy = nf_slice_entry_copy (slice);
  copy->guessed =
    slice->guessed && func != NULL && !(nf_slice_compare (&before, &after) & GUESSED_PROPERTIES);
  copy->plain = slice->plain && nf_slice_find_effective (&after, NF_SLICING_PROPERTIES) == 0;
  copy->inferred &= ~nf_slice_compare (&before, &after);
  copy->settings = after;
  if (nf_rect_equal (before.rect, after.rect))
    copy->settings.rect = slice->settings.rect;
  return copy;
}

static void
edit_selection (NfDocument *document, EditFunc func, gconstpointer data)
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
  edit_selection (document, NULL, NULL);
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
  edit_selection (document, clear_borders, NULL);
  slices = nf_slices_copy (nf_document_get_slices (document));
  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *before = old->pdata[i];
      NfSliceEntry *slice;

      if (before->plain ||
          !nf_selection_contains (nf_document_get_selection (document), before->id))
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

static void
set_pins (NfSlice *settings, const NfImage *image, gconstpointer pins)
{
  settings->pins = *(const NfPins *) pins;
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      NfProfile profile = nf_profile_get (settings, direction);

      nf_profile_fit_pins (&profile);
      nf_profile_set (settings, direction, &profile);
    }
}

void
nf_edit_set_pins (NfDocument *document, const NfPins *pins)
{
  edit_selection (document, set_pins, pins);
}

void
nf_edit_remove_pin (NfDocument *document, NfDirection direction, int pin)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  nf_pin_remove (&current.settings, direction, pin);
  nf_edit_set_pins (document, &current.settings.pins);
}

typedef struct
{
  NfGuide guide;
  int amount;
  gboolean linked;
  gboolean is_step;
} GuideEdit;

static void
set_guide (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const GuideEdit *edit = data;

  nf_guide_set (edit->guide, settings, get_room (image), edit->amount, edit->linked);
}

static void
shift_guide (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const GuideEdit *edit = data;
  const int value = nf_guide_value_after (edit->guide, settings, edit->amount);

  nf_guide_set (edit->guide, settings, get_room (image), value, FALSE);
}

static void
move_pair (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const GuideEdit *edit = data;

  nf_guide_move_pair (edit->guide, settings, get_room (image), edit->amount);
}

/* Other slices have other pins, so they are given those of the current one. */
static void
edit_guides (NfDocument *document, EditFunc func, GuideEdit edit)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  if (edit.guide.mode != NF_MODE_PINS)
    {
      edit_selection (document, func, &edit);
      return;
    }
  func (&current.settings, current.image, &edit);
  nf_edit_set_pins (document, &current.settings.pins);
}

void
nf_edit_set_guide (NfDocument *document, NfGuide guide, int value, gboolean linked)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  if (guide.mode == NF_MODE_RECT)
    edit_guides (document, shift_guide,
                 (GuideEdit){ guide, value - nf_guide_value (guide, &current.settings) });
  else
    edit_guides (document, set_guide, (GuideEdit){ guide, value, linked });
}

void
nf_edit_move_pair (NfDocument *document, NfGuide guide, int distance)
{
  edit_guides (document, move_pair, (GuideEdit){ guide, distance });
}

static void
set_number (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const GuideEdit *edit = data;
  const gboolean is_rect = edit->guide.mode == NF_MODE_RECT;
  const int present = nf_guide_value (edit->guide, settings);
  const int origin =
    is_rect && edit->guide.index == 1 ? nf_profile_get (settings, edit->guide.direction).origin : 0;
  const int value = edit->amount + (edit->is_step ? present : origin);

  /* Nobody knows how large a missing image is. */
  if (is_rect && image == NULL && settings->rect.w == NF_MAX_SIDE)
    return;
  if (is_rect && edit->guide.index == 0)
    nf_guide_move_pair (edit->guide, settings, get_room (image), value - present);
  else
    nf_guide_set (edit->guide, settings, get_room (image), value, edit->linked);
}

void
nf_edit_set_number (
  NfDocument *document, NfGuide guide, int amount, gboolean is_step, gboolean linked)
{
  edit_selection (document, set_number, &(GuideEdit){ guide, amount, linked, is_step });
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
  edit_selection (document, set_option, &(Option){ offset, value });
}

static void
set_scale (NfSlice *settings, const NfImage *image, gconstpointer scale)
{
  settings->scale = *(const float *) scale;
}

void
nf_edit_set_scale (NfDocument *document, float scale)
{
  edit_selection (document, set_scale, &scale);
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
  edit_selection (document, set_fill, &fill);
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
  edit_selection (document, set_piece_fill, &(PieceFill){ slot, fill });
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
  edit_selection (document, set_hidden, &(Option){ piece, hidden });
}

static void
take_shadow (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  NfInsets outset;

  if (image != NULL && nf_image_contains (image, settings->rect) &&
      nf_detect_outset (image, settings->rect, &outset))
    settings->outset = outset;
}

gboolean
nf_edit_offers_outset (const NfResolved *current)
{
  NfSlice offered = current->settings;

  take_shadow (&offered, current->image, NULL);
  return nf_insets_equal (current->settings.outset, (NfInsets){ 0 }) &&
         !nf_slice_equal (&offered, &current->settings);
}

void
nf_edit_detect_outset (NfDocument *document)
{
  edit_selection (document, take_shadow, NULL);
}

static void
clear_guides (NfSlice *settings, const NfImage *image, gconstpointer mode)
{
  static const NfPropertySet properties[] = {
    [NF_MODE_PADDING] = NF_PROPERTY (PADDING),
    [NF_MODE_OUTSET] = NF_PROPERTY (OUTSET),
    [NF_MODE_PINS] = NF_PROPERTY (PINS),
  };

  nf_slice_copy_properties (settings, &(NfSlice){ 0 }, properties[*(const NfMode *) mode]);
}

void
nf_edit_clear_guides (NfDocument *document, NfMode mode)
{
  edit_selection (document, clear_guides, &mode);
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

  edit_selection (document, paste_settings, &(Paste){ settings, &n_cut });
  return n_cut;
}

static gboolean
fix_first (NfSlice *settings, const NfImage *image, NfFindingKind kind)
{
  g_autoptr (GArray) findings = nf_check_slice (image, settings);

  for (guint i = 0; i < findings->len; i++)
    if (g_array_index (findings, NfFinding, i).kind == kind)
      {
        *settings = g_array_index (findings, NfFinding, i).fixed;
        return TRUE;
      }
  return FALSE;
}

/* Each axis may have the same mistake. */
static void
fix (NfSlice *settings, const NfImage *image, gconstpointer kind)
{
  if (image != NULL && nf_image_contains (image, settings->rect) &&
      nf_validate (settings, 0) == NF_OK &&
      fix_first (settings, image, *(const NfFindingKind *) kind))
    fix_first (settings, image, *(const NfFindingKind *) kind);
}

/* This fix depends on the slice's widget, so it is looked up, and not worked out again. */
static void
fix_jump (NfDocument *document)
{
  const NfProject *project = nf_document_get_project (document);
  g_autoptr (GHashTable) all = nf_check_widgets (project);
  GPtrArray *slices = nf_slices_copy (project->state->slices);

  for (guint i = 0; i < slices->len; i++)
    {
      const guint id = ((const NfSliceEntry *) slices->pdata[i])->id;
      const GArray *findings = g_hash_table_lookup (all, GUINT_TO_POINTER (id));

      if (findings != NULL && nf_selection_contains (nf_document_get_selection (document), id))
        nf_slice_copy_properties (&nf_slices_unshare (slices, i)->settings,
                                  &g_array_index (findings, NfFinding, 0).fixed,
                                  NF_PROPERTY (PADDING));
    }
  nf_document_set_slices (document, slices, NULL);
}

void
nf_edit_fix (NfDocument *document, NfFindingKind kind)
{
  if (kind == NF_FINDING_JUMP)
    fix_jump (document);
  else
    edit_selection (document, fix, &kind);
}

typedef struct
{
  const NfFormat *target;
  int kind;
} LossFix;

static void
fix_loss (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  const LossFix *loss = data;

  if (image != NULL && nf_validate (settings, 0) == NF_OK)
    nf_fix_loss (loss->target, settings, loss->kind);
}

void
nf_edit_fix_loss (NfDocument *document, const NfFormat *target, int kind)
{
  edit_selection (document, fix_loss, &(LossFix){ target, kind });
}

static void
fit_to_image (NfSlice *settings, const NfImage *image, gconstpointer data)
{
  if (image == NULL)
    return;
  settings->rect = nf_rect_intersect (settings->rect, nf_image_bounds (image));
  if (settings->rect.w == 0)
    settings->rect = nf_image_bounds (image);
  nf_slice_conform (settings);
}

void
nf_edit_fit_to_image (NfDocument *document)
{
  edit_selection (document, fit_to_image, NULL);
}
