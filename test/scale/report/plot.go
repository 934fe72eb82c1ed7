//go:build linux

package main

import (
	"bytes"
	"image/color"
	"os"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/landfall-dev/landfall/test/scale/result"
)

// These stay apart for readers who are colour-blind.
var colors = map[string]color.Color{
	result.Floor: color.Gray{Y: 110}, result.Landfall: color.RGBA{0, 114, 178, 255},
	result.KroTuned: color.RGBA{213, 94, 0, 255}, result.Kro: color.RGBA{240, 190, 60, 255},
}

// plot draws every burst on its way to each finish line.
func (all runs) plot(path string) error {
	plot.DefaultFont.Variant = "Sans"
	children, err := all.panel("Services whose children exist", func(b *result.Burst) []float64 { return b.Children })
	if err != nil {
		return err
	}
	ready, err := all.panel("Services that are Ready", func(b *result.Burst) []float64 { return b.Ready })
	if err != nil {
		return err
	}
	svg := vgsvg.New(24*vg.Centimeter, 9*vg.Centimeter)
	canvas := draw.New(svg)
	canvas.SetColor(color.White)
	canvas.Fill(canvas.Path())
	const pad = 4 * vg.Millimeter
	tiles := plot.Align([][]*plot.Plot{{children, ready}}, draw.Tiles{Rows: 1, Cols: 2, PadX: 2 * pad, PadTop: pad, PadBottom: pad, PadLeft: pad, PadRight: pad}, canvas)
	children.Draw(tiles[0][0])
	ready.Draw(tiles[0][1])
	var out bytes.Buffer
	if _, err := svg.WriteTo(&out); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}

func (all runs) panel(title string, crossings func(*result.Burst) []float64) (*plot.Plot, error) {
	p := plot.New()
	p.Legend.Top, p.Legend.Left = true, true
	p.Title.Text, p.X.Label.Text = title, "Seconds since the first create, with simulated pods"
	for _, contender := range contenders {
		for i, run := range all.bursts(contender) {
			line, err := plotter.NewLine(curve(crossings(run.Burst)))
			if err != nil {
				return nil, err
			}
			line.Color, line.Width = colors[contender], vg.Points(1.5)
			if p.Add(line); i == 0 {
				p.Legend.Add(titles[contender], line)
			}
		}
	}
	return p, nil
}

// curve keeps about fifty points, and always the last.
func curve(crossings []float64) plotter.XYs {
	points := plotter.XYs{{}}
	for i, at := range crossings {
		if n := i + 1; n%max(len(crossings)/50, 1) == 0 || n == len(crossings) {
			points = append(points, plotter.XY{X: at, Y: float64(n)})
		}
	}
	return points
}
