/* Edits to settings. Each applies to every selected slice, and is one undo step. */

#pragma once

#include <gio/gio.h>

#include "doc/check/check.h"
#include "doc/editing/document.h"
#include "doc/editing/guide.h"
#include "doc/formats/interface/abilities.h"
#include "doc/model/fill-slots.h"

/* Borders, padding and outset take the value; a rectangle's side moves by as much as the current
 * one's; and pins become those of the current slice. */
void nf_edit_set_guide (NfDocument *document, NfGuide guide, int value, gboolean linked);
void nf_edit_move_pair (NfDocument *document, NfGuide guide, int distance);

void nf_edit_set_pins (NfDocument *document, const NfPins *pins);
void nf_edit_remove_pin (NfDocument *document, NfDirection direction, int pin);

/* Sets one side of an inset, or with `is_step` adds to it. For a rectangle, the first guide stands
 * for its position and the second for its size. */
void nf_edit_set_number (
  NfDocument *document, NfGuide guide, int amount, gboolean is_step, gboolean linked);

/* Sets the enum or int at `offset` in NfSlice. */
void nf_edit_set_option (NfDocument *document, gsize offset, int value);

/* Sets both axes, and drops each edge's own fill. */
void nf_edit_set_fill (NfDocument *document, NfFill fill);

/* Sets the fill of one piece along one direction, and leaves the others as they look. */
void nf_edit_set_piece_fill (NfDocument *document, NfFillSlot slot, NfFill fill);

void nf_edit_set_hidden (NfDocument *document, NfPiece piece, gboolean hidden);

/* Makes a soft shadow or a glow the outset. That is offered for a slice which has none yet. */
void nf_edit_detect_outset (NfDocument *document);
gboolean nf_edit_offers_outset (const NfResolved *current);

/* Takes away the padding, the outset or the pins. */
void nf_edit_clear_guides (NfDocument *document, NfMode mode);

/* Everything but the rectangle. Returns for how many slices it had to be cut down. */
guint nf_edit_paste_settings (NfDocument *document, const NfSlice *settings);

/* Applies the fix for a finding, to those that have it. */
void nf_edit_fix (NfDocument *document, NfFindingKind kind);

/* The same for the `kind` of an NfLoss. */
void nf_edit_fix_loss (NfDocument *document, const NfFormat *target, int kind);

/* Cuts the numbers down to an image that has shrunk. */
void nf_edit_fit_to_image (NfDocument *document);

/* A plain slice loses its borders and pins. Setting either makes it a nine-slice again. */
void nf_edit_make_plain (NfDocument *document);

/* The reverse, as nf_split_detect does it: each plain slice gets back what it lost, or where that
 * is not known, what is detected. Other slices are left alone. */
gboolean nf_restore_borders (const GPtrArray *slices,
                             NfImageCache *cache,
                             GCancellable *cancellable,
                             GError **error);

void nf_edit_set_scale (NfDocument *document, float scale);

/* Takes away the mark that says the borders are a guess. */
void nf_edit_accept_guess (NfDocument *document);
