#include "config.h"

#include "app/dialogs/export-preview.h"

#include <glib/gi18n.h>

#include "app/controls/controls.h"
#include "app/controls/wording.h"
#include "app/drawing/thumbnail.h"

/* A text view takes seconds over megabytes. Copying takes the whole file. */
#define MAX_SHOWN_BYTES (48 * 1024)
#define MAX_NAMES_LISTED 6
#define MAX_LINES_LISTED 40

struct _NfExportPreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *result_page;
  GtkStack *tabs;
  NfThumbnail *result;
  GtkLabel *count;
  GtkLabel *names;
  GtkDropDown *files;
  GtkButton *copy;
  GtkStack *contents;
  GtkWidget *text_page;
  GtkTextView *text;
  NfThumbnail *picture;
  GtkWidget *no_losses;
  GtkLabel *losses;
  GtkLabel *notes;
  GtkLabel *usage;
  AdwStatusPage *error_page;

  NfExport *export;
};

G_DEFINE_FINAL_TYPE (NfExportPreview, nf_export_preview, ADW_TYPE_BIN)

static const NfOutputFile *
get_file (NfExportPreview *self)
{
  const guint index = gtk_drop_down_get_selected (self->files);

  return self->export != NULL && index < self->export->output->files->len
           ? self->export->output->files->pdata[index]
           : NULL;
}

static char *
dup_text (GBytes *bytes, gsize limit)
{
  const gsize size = g_bytes_get_size (bytes);
  g_autofree char *text =
    size > 0 ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) MIN (size, limit))
             : g_strdup ("");

  return g_strconcat (text, size > limit ? "\n…" : "", NULL);
}

static void
show_file (NfExportPreview *self)
{
  const NfOutputFile *file = get_file (self);
  g_autofree char *text =
    file != NULL && file->bytes != NULL ? dup_text (file->bytes, MAX_SHOWN_BYTES) : NULL;

  if (file == NULL)
    return;
  gtk_button_set_label (self->copy, _ ("Cop_y Text"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->copy), text != NULL);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), text != NULL ? text : "", -1);
  nf_thumbnail_show_whole (self->picture, file->image);
  gtk_stack_set_visible_child (self->contents,
                               text != NULL ? self->text_page : GTK_WIDGET (self->picture));
}

static void
copy_text (NfExportPreview *self)
{
  const NfOutputFile *file = get_file (self);
  g_autofree char *text =
    file != NULL && file->bytes != NULL ? dup_text (file->bytes, G_MAXSIZE) : NULL;

  if (text == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  gtk_button_set_label (self->copy, _ ("Copied"));
}

static gboolean
show_text (GtkLabel *label, const char *text)
{
  const gboolean has_text = text != NULL && *text != '\0';

  gtk_label_set_text (label, has_text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), has_text);
  return has_text;
}

static GPtrArray *
list_names (const GPtrArray *files)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (files->len, g_free, TRUE);

  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (names,
                     g_filename_display_basename (((const NfOutputFile *) files->pdata[i])->path));
  return names;
}

/* The second tab is filled only while it shows. */
static void
list_files (NfExportPreview *self)
{
  g_autoptr (GPtrArray) names = NULL;
  g_autoptr (GtkStringList) model = NULL;

  if (self->export == NULL ||
      g_strcmp0 (gtk_stack_get_visible_child_name (self->tabs), "text") != 0)
    return;
  names = list_names (self->export->output->files);
  model = gtk_string_list_new ((const char *const *) names->pdata);
  gtk_drop_down_set_model (self->files, G_LIST_MODEL (model));
  show_file (self);
}

static void
show_names (NfExportPreview *self)
{
  g_autoptr (GPtrArray) names = list_names (self->export->output->files);
  g_autofree char *list = nf_join_lines (names, MAX_NAMES_LISTED);
  g_autoptr (GString) line = g_string_new (list);

  g_string_replace (line, "\n", ", ", 0);
  nf_label_update (self->count, ngettext ("%u File", "%u Files", names->len), names->len);
  gtk_label_set_text (self->names, line->str);
}

/* Long lines wrap, so each needs a mark where it begins. */
static char *
join_with_bullets (const GPtrArray *lines)
{
  g_autofree char *list = nf_join_lines (lines, MAX_LINES_LISTED);
  GString *text = g_string_new (list);

  g_string_replace (text, "\n", "\n• ", 0);
  return g_string_free (g_string_prepend (text, lines->len > 0 ? "• " : ""), FALSE);
}

void
nf_export_preview_show (NfExportPreview *self, NfExport *export, const NfImage *picture)
{
  g_autofree char *losses = join_with_bullets (export->losses);
  g_autofree char *notes = join_with_bullets (export->notes);

  g_clear_pointer (&self->export, nf_export_free);
  self->export = export;
  nf_thumbnail_show_whole (self->result, picture);
  show_names (self);
  list_files (self);
  gtk_widget_set_visible (self->no_losses, !show_text (self->losses, losses));
  show_text (self->notes, notes);
  show_text (self->usage, export->usage);
  gtk_stack_set_visible_child (self->stack, self->result_page);
}

void
nf_export_preview_show_error (NfExportPreview *self, const GError *error)
{
  nf_status_page_show_error (self->error_page, error);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->error_page));
}

static void
nf_export_preview_dispose (GObject *object)
{
  g_clear_pointer (&NF_EXPORT_PREVIEW (object)->export, nf_export_free);
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), NF_TYPE_EXPORT_PREVIEW);

  G_OBJECT_CLASS (nf_export_preview_parent_class)->dispose (object);
}

static void
nf_export_preview_class_init (NfExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_export_preview_dispose;

  g_type_ensure (NF_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/dialogs/export-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, result_page);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, files);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, tabs);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, result);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, count);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, names);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, copy);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, contents);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, text_page);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, text);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, no_losses);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, losses);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, notes);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, usage);
  gtk_widget_class_bind_template_child (widget_class, NfExportPreview, error_page);
  gtk_widget_class_bind_template_callback (widget_class, copy_text);
  gtk_widget_class_bind_template_callback (widget_class, list_files);
  gtk_widget_class_bind_template_callback (widget_class, show_file);
}

static void
nf_export_preview_init (NfExportPreview *self)
{
  g_autoptr (PangoAttrList) attributes = nf_attributes_without_hyphens ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_attributes (self->names, attributes);
  gtk_label_set_attributes (self->usage, attributes);
}
