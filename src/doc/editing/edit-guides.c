#include "doc/editing/edit-guides.h"

#include "doc/base/error.h"
#include "doc/detect/detect.h"
#include "doc/detect/face.h"
#include "doc/editing/edit.h"

/* The room that a rectangle has: all that an image may have, where it is missing. */
static NfSize
get_room (const NfImage *image)
{
  return image ? (NfSize){ image->width, image->height } : (NfSize){ NF_MAX_SIDE, NF_MAX_SIDE };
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
  nf_edit_selected (document, set_pins, pins);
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
edit_guides (NfDocument *document, NfEditFunc func, GuideEdit edit)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);

  if (edit.guide.mode != NF_MODE_PINS)
    {
      nf_edit_selected (document, func, &edit);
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

  if (is_rect && edit->guide.index == 0)
    nf_guide_move_pair (edit->guide, settings, get_room (image), value - present);
  else
    nf_guide_set (edit->guide, settings, get_room (image), value, edit->linked);
}

void
nf_edit_set_number (
  NfDocument *document, NfGuide guide, int amount, gboolean is_step, gboolean linked)
{
  nf_edit_selected (document, set_number, &(GuideEdit){ guide, amount, linked, is_step });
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
  nf_edit_selected (document, take_shadow, NULL);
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
  nf_edit_selected (document, clear_guides, &mode);
}
