/* The base of the views that show one picture, which the user may zoom and pan. It emits "framed"
 * when its size has changed, and so perhaps the picture's size or zoom. */

#pragma once

#include "app/drawing/picture-painter.h"
#include "app/state/panel.h"

/* How a picture is shown until the user zooms. */
typedef struct
{
  NfSize size;
  NfSize margin;
  double least_zoom, most_zoom;
} NfFit;

#define NF_TYPE_PICTURE_VIEW (nf_picture_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (NfPictureView, nf_picture_view, NF, PICTURE_VIEW, NfPanel)

struct _NfPictureViewClass
{
  NfPanelClass parent_class;

  NfView view; /* whose framing it has */
  NfFit (*get_fit) (NfPictureView *self);
  NfPicture *(*take_picture) (NfPictureView *self);
};

/* What saving or copying gives, or NULL. */
NfPicture *nf_picture_view_take_picture (gpointer self);

NfViewport nf_picture_view_get_viewport (gpointer self);

/* Where the picture lies in the widget. */
NfRect nf_picture_view_get_extent (gpointer self);

/* Goes back to the fitted zoom, or from there to the true size. */
void nf_picture_view_toggle_zoom (gpointer self);

/* Keeps the zoom as it is, while a drag changes the picture's size. */
void nf_picture_view_hold_zoom (gpointer self, gboolean holds);

/* Sets the cursor, where NULL is the one for panning if that is possible. */
void nf_picture_view_set_cursor (gpointer self, const char *name);
