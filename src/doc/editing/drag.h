/* What the pointer grabs on the canvas, and what dragging it does. Units are image pixels. */

#pragma once

#include "doc/editing/document.h"
#include "doc/editing/guide.h"
#include "doc/image/pixel-grid.h"

typedef struct
{
  double x, y;
} NfPoint;

typedef enum
{
  NF_GRAB_NOTHING,
  NF_GRAB_GUIDES, /* one guide, or two at a crossing */
  NF_GRAB_PAIRS,  /* a pin or the rectangle, by its inside */
  NF_GRAB_NEW_PIN,
  NF_GRAB_NEW_RECT,
  NF_GRAB_SLICE, /* another slice of the sheet */
} NfGrabKind;

typedef struct
{
  NfGrabKind kind;
  NfMode mode;
  NfPoint start;
  int index[2]; /* the guide in each direction, or -1 */
  guint slice_id;
  NfPixelGrid grid; /* of the art, once the drag has begun. Guides snap to it. */
} NfGrab;

#define NF_NO_GRAB ((NfGrab){ .index = { -1, -1 } })

/* The smallest slice of the current image at `point`, so that one inside another can be reached; or
 * 0. */
guint nf_document_find_at (NfDocument *document, NfPoint point);

/* Selects the slices of the current image that `area` touches, if there are any. */
void nf_document_select_area (NfDocument *document, NfRect area, gboolean extends);

/* `reach` is how near a guide the pointer must be, and `overhang` how far guides extend past the
 * rectangle. */
NfGrab nf_grab_at (NfDocument *document, NfMode mode, NfPoint point, double reach, double overhang);

/* The box of whole pixels from where it started to `point`. */
NfRect nf_grab_get_swept (const NfGrab *grab, NfPoint point);

gboolean nf_grab_holds (const NfGrab *grab, NfGuide guide);

/* Within a gesture, replaces what it has done so far by a drag to `point`. Where two guides lie on
 * each other, `grab` changes to the one that can move that way. */
void nf_grab_drag (NfGrab *grab, NfDocument *document, NfPoint point, gboolean linked);

/* Ends the drawing of a new rectangle by detecting its borders. */
void nf_grab_finish_rect (const NfGrab *grab, NfDocument *document);

/* The value of `guide` after `steps` of the art's own pixels, which may have been enlarged. */
int nf_guide_value_after_steps (NfGuide guide, const NfResolved *current, int steps);
