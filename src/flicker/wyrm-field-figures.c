#include "flicker/wyrm-field-figures.h"

double
wyrm_cell_contrast (const WyrmInks *inks, WyrmCell cell)
{
  const float difference =
      wyrm_rgb_to_lab (inks->rgb[cell.a]).l - wyrm_rgb_to_lab (inks->rgb[cell.b]).l;

  return ABS (difference);
}

WyrmFieldFigures
wyrm_field_figures (const WyrmFrame *frame, const WyrmInks *inks)
{
  g_autofree WyrmCell *cells = wyrm_draw_cells (frame);
  WyrmFieldFigures figures = { 0 };
  WyrmCell last = { 0 };
  double contrast = 0;

  for (int i = 0; i < frame->shape.width * frame->shape.height; i++) {
    figures.n_lit += cells[i].b != 0;
    if (cells[i].a == cells[i].b)
      continue;
    if (!wyrm_cell_equal (cells[i], last))
      contrast = wyrm_cell_contrast (inks, cells[i]);
    last = cells[i];
    figures.n_flickering++;
    figures.mean_contrast += contrast;
    figures.most_contrast = MAX (figures.most_contrast, contrast);
  }
  figures.mean_contrast /= MAX (figures.n_flickering, 1);
  return figures;
}
