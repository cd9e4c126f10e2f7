#include "doc/export/art.h"

#include <glib/gi18n.h>

#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/check/check.h"
#include "doc/export/images.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"
#include "doc/model/fill-slots.h"
#include "doc/pack/pack.h"

/* A sheet that is enlarged or embedded keeps its layout while it is at most this many times the
 * area of its slices, or is tiny. Otherwise they are packed. */
#define MAX_WASTE 4
#define TINY_AREA (64 * 64)

typedef struct Group Group;

/* One image of the document, or one page that the preset packed. */
typedef struct
{
  NfImageSource *source;
  const char *name;
  NfImage *image;
  GArray *members;                    /* the indices of its slices */
  float scale;                        /* that all of them share, or else 0 */
  Group *groups[2][NF_MAX_SCALE + 1]; /* by `is_extruded` and `factor` */
} Sheet;

/* The slices of a sheet that are treated alike. They get one image, or several if packed. */
struct Group
{
  const Sheet *sheet;
  int factor;
  gboolean is_extruded;
  const char *crop; /* the name of its one slice, where that is cut out */
  GArray *members;
  GArray *images; /* of NfExportImage */
};

typedef struct
{
  NfExport *export;
  const NfAbilities *can;
  GHashTable *sheets; /* NfImageSource → Sheet */
  GPtrArray *groups;
  gboolean is_embedded;
} Builder;

static void
free_sheet (gpointer data)
{
  Sheet *sheet = data;

  nf_image_unref (sheet->image);
  g_array_unref (sheet->members);
  g_free (sheet);
}

static void
free_group (gpointer data)
{
  Group *group = data;

  g_array_unref (group->members);
  g_array_unref (group->images);
  g_free (group);
}

static NfExportSlice *
get_slice (const NfExport *export, guint index)
{
  return &g_array_index (export->slices, NfExportSlice, index);
}

static NfExportSlice *
get_member (const Builder *self, const GArray *members, guint index)
{
  return get_slice (self->export, g_array_index (members, guint, index));
}

static void
add_entry (NfProject *project, const NfExportSlice *slice, const NfImageSource *source)
{
  NfSliceEntry *entry = nf_slice_entry_new (slice->name, source, &slice->settings);

  entry->plain = slice->plain;
  g_ptr_array_add (project->state->slices, entry);
}

/* Takes `project`, and returns it packed. */
static NfProject *
pack (NfProject *project, const NfPackOptions *options, GError **error)
{
  g_autoptr (NfProject) owned = project;
  g_autoptr (NfPacking) packing = nf_pack (owned, options, NULL, NULL, NULL, error);

  return packing != NULL ? nf_project_copy (packing->levels->pdata[0]) : NULL;
}

/* An empty project whose pages will be named like the export's. */
static NfProject *
new_project (const NfExport *export)
{
  NfProject *project = nf_project_new (export->project->stem, export->project->cache);

  g_ptr_array_extend_and_steal (project->inputs, nf_project_list_files (export->project));
  return project;
}

/* The slices have been fitted to the target by now. That matters, since shrinking is lossless only
 * for the fill that is really drawn. */
static NfProject *
pack_for_preset (NfExport *export, GError **error)
{
  NfPackOptions options = export->preset->packing;
  NfProject *project = new_project (export);

  if (options.mips > 0)
    g_ptr_array_add (
      export->notes,
      g_strdup (_ ("an export has no half-size levels; “mips” is for the pack command")));
  options.mips = 0;
  for (guint i = 0; i < export->slices->len; i++)
    add_entry (project, get_slice (export, i),
               nf_slices_at (export->project->state->slices, i)->source);
  project = pack (project, &options, error);
  for (guint i = 0; project != NULL && i < export->slices->len; i++)
    get_slice (export, i)->settings = nf_slices_at (project->state->slices, i)->settings;
  return project;
}

static Sheet *
join_sheet (Builder *self, const NfProject *project, guint index)
{
  NfImageSource *source = nf_slices_at (project->state->slices, index)->source;
  const float scale = get_slice (self->export, index)->settings.scale;
  Sheet *sheet = g_hash_table_lookup (self->sheets, source);

  if (sheet == NULL)
    {
      sheet = g_new (Sheet, 1);
      *sheet = (Sheet){ source,
                        nf_image_source_is_sprite (source) ? get_slice (self->export, index)->name
                                                           : source->name,
                        nf_image_cache_load (project->cache, source, NULL),
                        g_array_new (FALSE, FALSE, sizeof (guint)), scale };
      g_hash_table_insert (self->sheets, nf_image_source_ref (source), sheet);
    }
  if (sheet->scale != scale)
    sheet->scale = 0;
  g_array_append_val (sheet->members, index);
  return sheet;
}

/* By how much to enlarge the art, or 0 to pass the slice's scale on. */
static int
choose_factor (const Builder *self, const Sheet *sheet, const NfSlice *settings)
{
  if (self->export->preset->scale > 0)
    return self->export->preset->scale;
  if (self->can->scale == NF_PER_SLICE || (self->can->scale == NF_PER_IMAGE && sheet->scale > 0))
    return 0;
  return nf_scale_is_whole (settings->scale) ? (int) settings->scale : 1;
}

/* Whether the sheet's own file can go to the engine. It cannot if the engine would find other
 * pixels in it than we do, as in a nine-patch. */
static gboolean
keeps_file (const Builder *self, const Sheet *sheet, int factor)
{
  return sheet->source->path != NULL && sheet->image->file_crc != 0 && factor == 1 &&
         !self->is_embedded;
}

/* An image that we make has clear pixels, at best, beside each slice. One that is used in place is
 * the game's own, and stays in use. */
static gboolean
needs_extruding (const Builder *self, const Sheet *sheet, const NfSlice *settings, int factor)
{
  g_autofree char *in_place = NULL;

  if (!self->can->samples_neighbors || self->export->preset->pack ||
      nf_effective_filter (settings) == NF_NEAREST ||
      nf_rect_equal (settings->rect, nf_image_bounds (sheet->image)))
    return FALSE;
  if (!keeps_file (self, sheet, factor))
    return TRUE;
  in_place = nf_export_find_in_place (self->export, sheet->name, sheet->source->path);
  return in_place == NULL && nf_touches_other_art (sheet->image, settings->rect);
}

static void
join_group (Builder *self, Sheet *sheet, guint index)
{
  NfExportSlice *slice = get_slice (self->export, index);
  const int chosen = choose_factor (self, sheet, &slice->settings);
  const int factor = MAX (chosen, 1);
  const gboolean is_cropped = !self->can->has_regions &&
                              !nf_rect_equal (slice->settings.rect, nf_image_bounds (sheet->image));
  const gboolean is_extruded =
    !is_cropped && needs_extruding (self, sheet, &slice->settings, factor);
  Group **group = is_cropped ? &(Group *){ NULL } : &sheet->groups[is_extruded][factor];

  if (*group == NULL)
    {
      *group = g_new (Group, 1);
      **group = (Group){ sheet,
                         factor,
                         is_extruded,
                         is_cropped ? slice->name : NULL,
                         g_array_new (FALSE, FALSE, sizeof (guint)),
                         nf_export_images_new () };
      g_ptr_array_add (self->groups, *group);
    }
  g_array_append_val ((*group)->members, index);
  if (chosen > 0)
    slice->settings.scale = 1;
}

/* What tells apart two images that are made from one sheet: where `members` lie, or with none,
 * whose slices they are. */
static char *
describe_layout (const Builder *self, const GArray *members)
{
  const NfExportRecord *record = self->export->record;
  g_autofree char *owner = record->document != NULL
                             ? nf_path_relative (self->export->preset->folder, record->document)
                             : NULL;
  g_autoptr (GString) text = g_string_new (owner != NULL ? owner : self->export->stem);

  for (guint i = 0; i < (members != NULL ? members->len : 0); i++)
    nf_template_append (text, " ${source} ${x} ${y} ${w} ${h}",
                        &get_member (self, members, i)->settings, "source",
                        get_member (self, members, i)->source, NULL);
  return nf_digest_text (text->str);
}

/* Adds `rect` of `art`, enlarged, as the group's next image. Takes `layout`. */
static gboolean
add_image (
  const Builder *self, Group *group, const NfImage *art, NfRect rect, char *layout, GError **error)
{
  g_autofree char *origin = nf_export_describe_source (self->export, group->sheet->source);
  g_autofree char *owned = layout;
  GString *name = g_string_new (group->sheet->name);
  NfExportImage image = { .source = g_strconcat (origin, owned != NULL ? "#" : NULL, owned, NULL) };

  if (group->crop != NULL || group->is_extruded)
    g_string_append_printf (name, "-%s", group->crop != NULL ? group->crop : "smooth");
  if (group->images->len > 0)
    g_string_append_printf (name, "-%u", group->images->len + 1);
  if (group->factor > 1)
    g_string_append_printf (name, "@%dx", group->factor);
  image.file = g_string_free (name, FALSE);
  image.image = group->factor == 1 && nf_rect_equal (rect, nf_image_bounds (art))
                  ? nf_image_ref (art)
                  : nf_image_extract (art, rect, group->factor, error);
  if (image.image == group->sheet->image && image.image->file_crc != 0)
    image.original = group->sheet->source->path;
  g_array_append_val (group->images, image);
  return image.image != NULL ||
         nf_fail_in_slice (error, get_member (self, group->members, 0)->name);
}

static gboolean
make_crop (const Builder *self, Group *group, GError **error)
{
  NfSlice *settings = &get_member (self, group->members, 0)->settings;
  const NfRect rect = settings->rect;
  char *layout = nf_template_expand ("${x},${y},${w},${h}", settings, NULL);

  settings->rect.x = settings->rect.y = 0;
  return add_image (self, group, group->sheet->image, rect, layout, error);
}

/* It has every slice of the sheet, so that all the targets of a document can share it. */
static gboolean
make_cleared (const Builder *self, Group *group, GError **error)
{
  const Sheet *sheet = group->sheet;
  g_autoptr (NfImage) art =
    nf_image_new_like (sheet->image, sheet->image->width, sheet->image->height, error);

  for (guint i = 0; art != NULL && i < sheet->members->len; i++)
    {
      const NfRect rect = get_member (self, sheet->members, i)->wanted.rect;

      nf_image_copy_rect (art, rect.x, rect.y, sheet->image, rect);
    }
  return art != NULL &&
         add_image (self, group, art, nf_image_bounds (art), describe_layout (self, NULL), error);
}

static gboolean
make_packed (const Builder *self, Group *group, GError **error)
{
  const NfPackOptions options = { .extrude = group->members->len > 1,
                                  .max_size = NF_MAX_SIDE / group->factor };
  g_autoptr (NfImageSource) source = nf_image_source_new_unsaved ("", group->sheet->image);
  g_autoptr (NfProject) project = nf_project_new ("", NULL);
  g_autoptr (GPtrArray) pages = NULL;

  for (guint i = 0; i < group->members->len; i++)
    add_entry (project, get_member (self, group->members, i), source);
  project = pack (g_steal_pointer (&project), &options, error);
  if (project == NULL)
    return FALSE;
  pages = nf_slices_sources (project->state->slices);
  for (guint i = 0; i < group->members->len; i++)
    {
      const NfSliceEntry *packed = project->state->slices->pdata[i];

      get_member (self, group->members, i)->settings.rect = packed->settings.rect;
      g_ptr_array_find (pages, packed->source, &get_member (self, group->members, i)->image);
    }
  for (guint i = 0; i < pages->len; i++)
    {
      const NfImage *page = ((const NfImageSource *) pages->pdata[i])->pixels;

      if (!add_image (self, group, page, nf_image_bounds (page),
                      describe_layout (self, group->members), error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
make_group (guint index, gpointer data, GError **error)
{
  const Builder *self = data;
  Group *group = self->groups->pdata[index];
  const Sheet *sheet = group->sheet;
  const NfRect bounds = nf_image_bounds (sheet->image);
  const gboolean is_page = self->export->preset->pack;
  gboolean has_whole = FALSE;
  gint64 area = 0;

  for (guint i = 0; i < group->members->len; i++)
    {
      area += nf_rect_area (get_member (self, group->members, i)->settings.rect);
      has_whole |= nf_rect_equal (get_member (self, group->members, i)->settings.rect, bounds);
    }
  if (group->crop != NULL)
    return make_crop (self, group, error);
  if (group->is_extruded)
    return make_packed (self, group, error);
  if (is_page && (group->factor == 1 || group->members->len == sheet->members->len))
    return add_image (self, group, sheet->image, bounds, describe_layout (self, group->members),
                      error);
  if (has_whole || keeps_file (self, sheet, group->factor))
    return add_image (self, group, sheet->image, bounds, NULL, error);
  if (is_page || MAX (bounds.w, bounds.h) * group->factor > NF_MAX_SIDE ||
      ((group->factor > 1 || self->is_embedded) &&
       nf_rect_area (bounds) > MAX (MAX_WASTE * area, TINY_AREA)))
    return make_packed (self, group, error);
  return make_cleared (self, group, error);
}

static void
collect_images (const Builder *self, Group *group)
{
  GArray *images = self->export->images;
  gsize count;
  g_autofree NfExportImage *made = g_array_steal (group->images, &count);

  for (guint i = 0; i < group->members->len; i++)
    {
      get_member (self, group->members, i)->image += images->len;
      nf_slice_enlarge (&get_member (self, group->members, i)->settings, (float) group->factor);
    }
  g_array_append_vals (images, made, count);
}

static NfProject *
list_images (const NfExport *export)
{
  g_autoptr (GPtrArray) sources =
    g_ptr_array_new_with_free_func ((GDestroyNotify) nf_image_source_unref);
  NfProject *project = new_project (export);

  for (guint i = 0; i < export->images->len; i++)
    g_ptr_array_add (sources, nf_image_source_new_unsaved ("", nf_export_image (export, i)->image));
  for (guint i = 0; i < export->slices->len; i++)
    add_entry (project, get_slice (export, i), sources->pdata[get_slice (export, i)->image]);
  return project;
}

static void
say (NfExport *export, GPtrArray *sentences, const char *sentence, const char *page)
{
  g_ptr_array_add (sentences, nf_template_expand (sentence, NULL, "engine",
                                                  _ (export->format->title), "file", page, NULL));
}

static gboolean
merge_images (const Builder *self, GError **error)
{
  const NfPackOptions options = { .extrude = 1, .max_size = NF_MAX_SIDE, .mixes_colors = TRUE };
  NfExport *export = self->export;
  g_autoptr (NfProject) packed = pack (list_images (export), &options, error);
  g_autoptr (GPtrArray) pages = packed != NULL ? nf_slices_sources (packed->state->slices) : NULL;
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (guint));
  const NfImageSource *page = pages != NULL ? pages->pdata[0] : NULL;
  g_autofree char *file = NULL;
  gboolean has_one_space = TRUE;

  if (pages == NULL)
    return FALSE;
  if (pages->len > 1)
    return nf_fail (
      error, NF_ERROR_LIMIT,
      _ ("this target takes one image, and the slices do not fit the limit of %d pixels a side"),
      NF_MAX_SIDE);
  for (guint i = 0; i < export->images->len; i++)
    has_one_space &= nf_image_same_colors (nf_export_image (export, i)->image, page->pixels);
  for (guint i = 0; i < export->slices->len; i++)
    {
      get_slice (export, i)->settings = nf_slices_at (packed->state->slices, i)->settings;
      get_slice (export, i)->image = 0;
      g_array_append_val (members, i);
    }
  g_array_set_size (export->images, 0);
  g_array_append_vals (export->images,
                       &(NfExportImage){ g_strdup (page->name), nf_image_ref (page->pixels),
                                         .source = describe_layout (self, members) },
                       1);
  file = g_strconcat (page->name, ".png", NULL);
  say (export, export->notes, _ ("${engine} takes one image, so the art was packed into ${file}"),
       file);
  if (!has_one_space)
    say (
      export, export->losses,
      _ (
        "${engine} takes one image, and the art has several colour profiles: some colours will shift"),
      file);
  return TRUE;
}

gboolean
nf_export_make_art (NfExport *export, GError **error)
{
  g_autoptr (NfProject) project =
    export->preset->pack ? pack_for_preset (export, error) : nf_project_copy (export->project);
  g_autoptr (GHashTable) sheets = nf_image_source_table_new (free_sheet);
  g_autoptr (GPtrArray) sheet_of = g_ptr_array_new ();
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (free_group);
  Builder self = { export, &export->format->abilities, sheets, groups,
                   export->preset->embed && export->format->can_embed };

  if (project == NULL)
    return FALSE;
  for (guint i = 0; i < export->slices->len; i++)
    g_ptr_array_add (sheet_of, join_sheet (&self, project, i));
  for (guint i = 0; i < export->slices->len; i++)
    join_group (&self, sheet_of->pdata[i], i);
  if (!nf_parallel_for (groups->len, make_group, &self, error))
    return nf_fail_in_project (error, export->project);
  for (guint i = 0; i < groups->len; i++)
    collect_images (&self, groups->pdata[i]);
  return !self.can->needs_one_image || export->images->len == 1 || merge_images (&self, error);
}
