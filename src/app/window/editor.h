/* The four panes of one document. A window makes a new editor for each document that it opens. */

#pragma once

#include "app/canvas/source-pane.h"
#include "app/inspector/inspector.h"
#include "app/preview/preview-pane.h"
#include "app/window/slice-list.h"

#define NF_TYPE_EDITOR (nf_editor_get_type ())
G_DECLARE_FINAL_TYPE (NfEditor, nf_editor, NF, EDITOR, NfPanel)

NfSliceList *nf_editor_get_list (NfEditor *self);
NfCanvas *nf_editor_get_canvas (NfEditor *self);
NfPictureView *nf_editor_get_picture_view (NfEditor *self);
NfInspector *nf_editor_get_inspector (NfEditor *self);

/* What holds the preview, for banners to float in. */
GtkOverlay *nf_editor_get_overlay (NfEditor *self);
