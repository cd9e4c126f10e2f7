#include "bench/drawing.h"

Drawing
drawing_from_job (const Job *job, DrawFunc *draw)
{
  return (Drawing){
    .draw = draw,
    .screen = job->screen,
    .sheet = job->premultiplied,
    .target = { 0, 0, job->screen.width, job->screen.height },
    .slice = job_get_slice (job),
    .options.blend = job->blended ? NF_OVER_PREMULTIPLIED : NF_COPY,
  };
}

void
drawing_run (gpointer drawing)
{
  const Drawing *self = drawing;

  if (self->draw (&self->screen, self->target, &self->sheet, &self->slice, &self->options) != NF_OK)
    g_error ("nf_draw refused a drawing");
}
