#include "doc/formats/samples.h"

#include "core/reference.h"
#include "doc/export/export.h"
#include "doc/formats/registry.h"

const char *const sample_odd_names[] = {
  "say \"hi\"", "it's",    "two\nlines", "cr\rtab\t", "back\\slash\\",
  "a */ b",     "]] --",   "../../up",   "/root",     "end",
  "class",      "self",    "gui",        "COUNT",     "con",
  "панель",     "按钮",    "🙂",       "é",         "Button",
  "button",     "button!", "button?",    "button 1",  "button-1",
  "button_1",   "9lives",  "-",          "a: b",      "# 50% {x}",
  "${left}",    "?\?/",    "x.9",        "x@2x",      " edge ",
  "null",       "007",     "__proto__",  "__BASE",    "hasOwnProperty",
  NULL,
};

void
sample_write_document (const char *slices)
{
  g_autoptr (NfImage) sheet = test_noise (64, 48, 1);
  g_autofree char *text = g_strdup_printf ("{ 'ninefold': 1, 'slices': [ %s ] }", slices);

  test_write_image ("sheet.png", sheet);
  test_write ("ui.nine.json", g_strdelimit (text, "'", '"'));
}

NfSlice
sample_slice (guint32 seed)
{
  g_autoptr (Scene) scene = scene_new (seed);

  return scene->slice;
}

NfImage *
sample_art (void)
{
  return test_noise (96, 95, 3);
}

NfProject *
sample_project (const char *stem, guint count)
{
  g_autoptr (NfImage) art = sample_art ();
  g_autoptr (NfImage) other_art = test_noise (art->width, art->height + 1, 4);
  g_autoptr (NfImageSource) source = nf_image_source_new_unsaved ("art", art);
  g_autoptr (NfImageSource) other = nf_image_source_new_unsaved ("ART #2: 100%", other_art);
  NfProject *project = nf_project_new (stem, NULL);

  for (guint i = 0; i < count; i++)
    {
      const NfSlice slice = sample_slice (i);
      g_autofree char *plain = g_strdup_printf ("slice%u", i);
      const char *name = i < G_N_ELEMENTS (sample_odd_names) - 1 ? sample_odd_names[i] : plain;

      g_ptr_array_add (project->state->slices,
                       nf_slice_entry_new (name, i % 4 == 3 ? other : source, &slice));
    }
  return project;
}

NfExport *
sample_export (const NfProject *project, const char *target, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NfExportPreset) preset = nf_export_preset_new (target, test_path (folder));
  g_autoptr (GPtrArray) inputs = nf_project_list_files (project);
  NfExport *export = nf_export_new (project, preset, &error);

  g_assert_no_error (error);
  nf_file_set_commit (export->output, inputs, &error);
  g_assert_no_error (error);
  return export;
}

const NfOutputFile *
sample_file (const NfExport *export, guint index)
{
  return export->output->files->pdata[index];
}

void
sample_add_for_targets (const char *path, GTestDataFunc test)
{
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      {
        g_autofree char *full = g_strconcat (path, "/", (*format)->id, NULL);

        g_test_add_data_func (full, *format, test);
      }
}

static NfWidgetEntry *
new_widget (const char *name, NfWidgetKind kind, const GPtrArray *slices, GRand *random)
{
  NfWidgetEntry *widget = nf_widget_entry_new (name, kind);

  widget->vertical = (nf_widget_parts (kind) & NF_PART (TRACK)) != 0 && g_rand_boolean (random);
  widget->separate = TRUE;
  widget->has_text = nf_widget_parts (kind);
  NF_FOR_PARTS (part, nf_widget_parts (kind))
    {
      const NfSliceEntry *slice = slices->pdata[g_rand_int_range (random, 0, (int) slices->len)];

      if ((nf_widget_required_parts (kind) & 1U << part) || g_rand_int_range (random, 0, 4) > 0)
        widget->parts[part] = slice->id;
      widget->text[part] = (NfColor){ g_rand_int (random), part, kind, 255 };
    }
  return widget;
}

void
sample_add_widgets (NfProject *project, guint count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);
  const GPtrArray *slices = project->state->slices;

  for (int i = 0; i < (int) slices->len; i += 2)
    ((NfSliceEntry *) slices->pdata[i])->settings.outset =
      (NfInsets){ i % 3 - 1, i % 5 - 2, i % 7 / 3, -(i % 4) };
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *plain = g_strdup_printf ("slice%u", i);
      const char *name = i < G_N_ELEMENTS (sample_odd_names) - 1 ? sample_odd_names[i] : plain;

      g_ptr_array_add (project->state->widgets,
                       new_widget (name, i % NF_WIDGET_KIND_COUNT, slices, random));
    }
}

NfWidgetState
sample_state (guint bits)
{
  return (NfWidgetState){ (float) (bits % 11) / 8 - 0.125F,
                          (float) (bits % 5) / 4,
                          bits & 1,
                          bits & 2,
                          bits & 4,
                          bits & 8,
                          bits & 16 };
}
