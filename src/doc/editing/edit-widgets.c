#include "doc/editing/edit-widgets.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/names.h"
#include "doc/codecs/font.h"
#include "doc/editing/edit-list.h"
#include "doc/widgets/align.h"
#include "doc/widgets/looks.h"
#include "doc/widgets/words.h"

/* A copy of the present whose slices and widgets may be replaced. */
typedef struct
{
  NfDocument *document;
  NfState *state;
  NfAligner aligner;
} Edit;

static Edit
begin (NfDocument *document)
{
  const NfProject *project = nf_document_get_project (document);
  g_autoptr (NfState) copy =
    nf_state_with_slices (project->state, nf_slices_copy (project->state->slices));

  return (Edit){ document,
                 nf_state_with_widgets (copy, nf_widgets_copy (copy->widgets)),
                 { copy->slices, nf_document_get_indices (document), project->cache } };
}

/* A copy of the widget that may be changed. Once edited, it no longer counts as inferred. */
static NfWidgetEntry *
edit_widget (const Edit *edit, guint index)
{
  NfWidgetEntry *widget = nf_widgets_unshare (edit->state->widgets, index);

  widget->inferred = FALSE;
  return widget;
}

static void
commit (const Edit *edit)
{
  nf_document_set_state (edit->document, edit->state, NULL);
}

static const GPtrArray *
get_widgets (NfDocument *document)
{
  return nf_document_get_project (document)->state->widgets;
}

int
nf_document_find_widget (NfDocument *document, guint id)
{
  const GPtrArray *widgets = get_widgets (document);

  for (guint i = 0; id != 0 && i < widgets->len; i++)
    if (nf_widget_entry_find_slice (widgets->pdata[i], id) != 0)
      return (int) i;
  return -1;
}

int
nf_document_find_selected_widget (NfDocument *document)
{
  const NfSelection *selection = nf_document_get_selection (document);
  const GPtrArray *widgets = get_widgets (document);

  for (guint i = 0; selection->current != 0 && i < widgets->len; i++)
    {
      const NfWidgetEntry *widget = widgets->pdata[i];
      guint count = 0;

      /* A slice may fill several parts, and counts at the first. */
      NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
        count += nf_selection_contains (selection, widget->parts[part]) &&
                 g_bit_nth_lsf (nf_widget_entry_find_slice (widget, widget->parts[part]), -1) ==
                   (int) part;
      if (count == nf_selection_count (selection))
        return (int) i;
    }
  return -1;
}

static char *
choose_name (const GPtrArray *widgets, const NfSliceEntry *slice, NfWidgetKind kind)
{
  g_auto (NfWords) words = nf_words_parse (slice->name);
  g_autoptr (NfNames) names = nf_names_new ();

  for (guint i = 0; i < widgets->len; i++)
    nf_names_reserve (names, ((const NfWidgetEntry *) widgets->pdata[i])->name);
  return g_strdup (nf_names_claim (names, nf_slice_entry_is_unnamed (slice) || *words.stem == '\0'
                                            ? nf_widget_kind_keywords[kind]
                                            : words.stem));
}

static char *
name_part (const NfWidgetEntry *widget, NfWidgetPart part)
{
  return g_strjoin ("-", widget->name,
                    part != NF_PART_NORMAL ? nf_widget_part_keywords[part] : NULL, NULL);
}

static void
name_slices (const Edit *edit, const NfWidgetEntry *widget)
{
  GPtrArray *slices = edit->state->slices;
  g_autoptr (NfNames) names = nf_slices_claim_names (slices);

  NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
    {
      const int index = nf_document_find (edit->document, widget->parts[part]);
      g_autofree char *name = name_part (widget, part);

      if (nf_slice_entry_is_unnamed (slices->pdata[index]))
        nf_slice_entry_set_name (nf_slices_unshare (slices, index), nf_names_claim (names, name));
    }
}

static void
remove_replaced (const Edit *edit)
{
  const NfSelection *selection = nf_document_get_selection (edit->document);
  GPtrArray *widgets = edit->state->widgets;

  for (guint i = widgets->len; i > 0; i--)
    {
      const NfWidgetEntry *widget = widgets->pdata[i - 1];
      gboolean is_replaced = widget->inferred;

      NF_FOR_PARTS (part, nf_widget_entry_get_parts (widget))
        is_replaced &= nf_selection_contains (selection, widget->parts[part]);
      if (is_replaced)
        g_ptr_array_remove_index (widgets, i - 1);
    }
}

guint
nf_edit_make_widget (NfDocument *document, NfWidgetKind kind)
{
  g_autoptr (GPtrArray) selected = nf_edit_copy_selected (document);
  g_autofree char *name = NULL;
  NfWidgetEntry *widget;
  Edit edit;

  g_return_val_if_fail (selected->len > 0, 0);

  edit = begin (document);
  remove_replaced (&edit);
  name = choose_name (edit.state->widgets, selected->pdata[0], kind);
  widget = nf_widget_entry_new (name, kind);
  g_ptr_array_add (edit.state->widgets, widget);
  nf_assign_parts (widget, selected, edit.aligner.cache);
  name_slices (&edit, widget);
  nf_align_guides (&edit.aligner, widget, nf_widget_parts (kind));
  nf_align_boxes (&edit.aligner, widget);
  commit (&edit);
  return get_widgets (document)->len - 1;
}

/* Two sprites that were named after their parts change names as they change parts. */
static void
swap_names (const Edit *edit, const NfWidgetEntry *widget, NfWidgetPart a, NfWidgetPart b)
{
  GPtrArray *slices = edit->state->slices;
  g_autofree char *name_a = name_part (widget, a), *name_b = name_part (widget, b);
  const int indices[] = { nf_document_find (edit->document, widget->parts[a]),
                          nf_document_find (edit->document, widget->parts[b]) };
  const char *const names[] = { name_a, name_b };

  for (int i = 0; i < 2; i++)
    if (indices[i] < 0 || !nf_slice_entry_is_on_plain_sheet (slices->pdata[indices[i]]) ||
        !g_str_equal (nf_slices_at (slices, indices[i])->name, names[i]))
      return;
  for (int i = 0; i < 2; i++)
    nf_slice_entry_set_name (nf_slices_unshare (slices, indices[i]), names[1 - i]);
}

void
nf_edit_set_part (NfDocument *document, guint widget, NfWidgetPart part, guint id)
{
  const Edit edit = begin (document);
  NfWidgetEntry *entry = edit_widget (&edit, widget);
  const NfPartSet elsewhere = id != 0 ? nf_widget_entry_find_slice (entry, id) : 0;

  NF_FOR_PARTS (other, elsewhere)
    {
      swap_names (&edit, entry, part, other);
      entry->parts[other] = entry->parts[part];
    }
  entry->parts[part] = id;
  if (elsewhere == 0 && !entry->separate && id != 0)
    nf_align_guides (&edit.aligner, entry,
                     1U << part | 1U << nf_widget_kind_get_base (entry->kind));
  nf_align_boxes (&edit.aligner, entry);
  if (nf_widget_entry_get_parts (entry) == 0)
    g_ptr_array_remove_index (edit.state->widgets, widget);
  commit (&edit);
}

gboolean
nf_edit_rename_widget (NfDocument *document, guint widget, const char *name, GError **error)
{
  const int holder = nf_widgets_find_name (get_widgets (document), name);
  Edit edit;

  if (holder == (int) widget)
    return TRUE;
  if (*name == '\0')
    return nf_fail (error, NF_ERROR_INVALID, _ ("A widget needs a name"));
  if (holder >= 0)
    return nf_fail (error, NF_ERROR_INVALID, _ ("Another widget is called “%s”"), name);
  edit = begin (document);
  nf_widget_entry_set_name (edit_widget (&edit, widget), name);
  commit (&edit);
  return TRUE;
}

void
nf_edit_delete_widget (NfDocument *document, guint widget)
{
  const Edit edit = begin (document);

  g_ptr_array_remove_index (edit.state->widgets, widget);
  commit (&edit);
}

void
nf_edit_make_default (NfDocument *document, guint widget)
{
  const Edit edit = begin (document);
  GPtrArray *widgets = edit.state->widgets;
  guint first = 0;

  g_ptr_array_find (widgets, nf_widgets_find_kind (widgets, edit_widget (&edit, widget)->kind),
                    &first);
  g_ptr_array_insert (widgets, (int) first, g_ptr_array_steal_index (widgets, widget));
  commit (&edit);
}

void
nf_edit_set_vertical (NfDocument *document, guint widget, gboolean vertical)
{
  const Edit edit = begin (document);
  NfWidgetEntry *entry = edit_widget (&edit, widget);

  entry->vertical = vertical;
  nf_align_boxes (&edit.aligner, entry);
  commit (&edit);
}

void
nf_edit_set_text_color (NfDocument *document, guint widget, NfWidgetPart part, const NfColor *color)
{
  const Edit edit = begin (document);
  NfWidgetEntry *entry = edit_widget (&edit, widget);

  entry->has_text = (entry->has_text & ~(1U << part)) | (NfPartSet) (color != NULL) << part;
  entry->text[part] = color != NULL ? *color : (NfColor){ 0 };
  commit (&edit);
}

void
nf_edit_set_separate (NfDocument *document, guint widget, gboolean separate)
{
  const Edit edit = begin (document);
  NfWidgetEntry *entry = edit_widget (&edit, widget);
  const NfPartSet current =
    nf_widget_kind_get_states (entry->kind) &
    nf_widget_entry_find_slice (entry, nf_document_get_selection (document)->current);

  entry->separate = separate;
  if (!separate)
    nf_align_to_state (&edit.aligner, entry,
                       current != 0 ? (NfWidgetPart) g_bit_nth_lsf (current, -1)
                                    : nf_widget_kind_get_base (entry->kind),
                       NULL);
  commit (&edit);
}

void
nf_edit_set_font (NfDocument *document, const char *path, int size)
{
  nf_document_set_state (
    document, nf_state_with_font (nf_document_get_project (document)->state, path, size), NULL);
}

/* Pixel fonts are sharp only at multiples of 8. A label is about a third as tall as its button. */
static int
guess_font_size (NfDocument *document)
{
  const NfWidgetEntry *button = nf_widgets_find_kind (get_widgets (document), NF_WIDGET_BUTTON);
  g_auto (NfResolved) face =
    nf_document_resolve (document, button != NULL ? button->parts[NF_PART_NORMAL] : 0);

  return face.image != NULL ? CLAMP (face.settings.rect.h / 24 * 8, 8, 64) : 16;
}

void
nf_edit_choose_font (NfDocument *document, const char *path, GBytes *font)
{
  const int size = nf_document_get_project (document)->state->font.size;

  nf_edit_set_font (document, path,
                    nf_font_guess_size (font, size > 0 ? size : guess_font_size (document)));
}

void
nf_edit_set_shared (NfDocument *document, GPtrArray *slices)
{
  const NfProject *project = nf_document_get_project (document);
  const NfAligner aligner = { slices, nf_document_get_indices (document), project->cache };

  for (guint i = 0; i < project->state->widgets->len; i++)
    {
      const NfWidgetEntry *widget = project->state->widgets->pdata[i];

      NF_FOR_PARTS (part, widget->separate ? 0 : nf_widget_kind_get_states (widget->kind))
        {
          const int index = nf_document_find (document, widget->parts[part]);

          if (index >= 0 && slices->pdata[index] != project->state->slices->pdata[index])
            nf_align_to_state (&aligner, widget, part, project->state->slices->pdata[index]);
        }
    }
  nf_document_set_slices (document, slices, NULL);
}
