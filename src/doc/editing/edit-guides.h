/* Edits to guides. Each applies to every selected slice, and is one undo step. */

#pragma once

#include "doc/editing/document.h"
#include "doc/editing/guide.h"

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

/* Makes a soft shadow or a glow the outset. That is offered for a slice which has none yet. */
void nf_edit_detect_outset (NfDocument *document);
gboolean nf_edit_offers_outset (const NfResolved *current);

/* Takes away the padding, the outset or the pins. */
void nf_edit_clear_guides (NfDocument *document, NfMode mode);
