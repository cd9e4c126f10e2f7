/* Edits to widgets and the font. Each is one undo step. A widget is given by its index. */

#pragma once

#include "doc/editing/document.h"

/* Makes a widget of the selected slices, and returns its index. It fills the parts, names unnamed
 * slices after them, and aligns them. An inferred widget of those very slices gives way. */
guint nf_edit_make_widget (NfDocument *document, NfWidgetKind kind);

/* The first widget that has the slice `id`, or -1. */
int nf_document_find_widget (NfDocument *document, guint id);

/* The first widget that has all the selected slices, or -1. */
int nf_document_find_selected_widget (NfDocument *document);

/* An `id` of 0 empties the part. A slice that the widget has elsewhere changes places. */
void nf_edit_set_part (NfDocument *document, guint widget, NfWidgetPart part, guint id);

/* Fails where the name is empty or taken. */
gboolean
nf_edit_rename_widget (NfDocument *document, guint widget, const char *name, GError **error);

/* Its slices stay. */
void nf_edit_delete_widget (NfDocument *document, guint widget);

/* Puts it before the others of its kind, so that it is the engine's default look. */
void nf_edit_make_default (NfDocument *document, guint widget);

void nf_edit_set_vertical (NfDocument *document, guint widget, gboolean vertical);

/* A NULL `color` leaves it to Ninefold. */
void nf_edit_set_text_color (NfDocument *document,
                             guint widget,
                             NfWidgetPart part,
                             const NfColor *color);

/* Whether its states keep guides of their own. If not, they take those of the current slice. */
void nf_edit_set_separate (NfDocument *document, guint widget, gboolean separate);

/* A NULL `path` removes the font. */
void nf_edit_set_font (NfDocument *document, const char *path, int size);

/* The same for a file that holds `font`, at a size that suits it or else the art. */
void nf_edit_choose_font (NfDocument *document, const char *path, GBytes *font);

/* As nf_document_set_slices, for changed settings: states that shared a slice's guides follow. */
void nf_edit_set_shared (NfDocument *document, GPtrArray *slices);
