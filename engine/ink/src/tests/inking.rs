use super::*;

#[test]
fn a_shape_is_outlined_and_lit_from_the_upper_left() {
    let raster = paint(&square("shape red"));
    assert_eq!(pixel(&raster, 40, 40), RED);
    assert_eq!(pixel(&raster, 102, 50), BLACK);
    assert_eq!(pixel(&raster, 110, 50), CLEAR);
    assert!(pixel(&raster, 92, 92)[0] < 140, "shade");
    assert!(pixel(&raster, 1, 50)[1] > 60, "rim");
}

#[test]
fn the_outline_is_heavier_at_the_bottom() {
    let raster = paint(&square("shape red"));
    let ink_in = |rows: std::ops::Range<i32>| {
        rows.flat_map(|y| (0..100).map(move |x| (x, y)))
            .filter(|&(x, y)| pixel(&raster, x, y) == BLACK)
            .count()
    };
    assert!(ink_in(100..110) > ink_in(-10..0) + 100);
}

#[test]
fn flats_and_blobs_are_unshaded_and_only_flats_are_outlined() {
    let (flat, blob) = (paint(&square("flat red")), paint(&square("blob red")));
    assert_eq!([pixel(&flat, 95, 95), pixel(&blob, 95, 95)], [RED, RED]);
    assert!((0..100).any(|x| pixel(&flat, x, 100) == BLACK));
    assert!((0..100).all(|x| pixel(&blob, x, 100) != BLACK));
}

#[test]
fn a_mark_is_clipped_to_its_shape_and_lies_under_the_shade() {
    let raster = paint(&(square("shape red") + "<path class='mark blue' d='M30 30 H200 V60 H30Z'/>"));
    assert_eq!(pixel(&raster, 40, 45), BLUE);
    assert_eq!(pixel(&raster, 150, 45), CLEAR);
    assert!(matches!(pixel(&raster, 95, 45), [0, 0, 100..=150, 255]));
}

#[test]
fn tubes_follow_their_widths_and_lines_taper() {
    let thickness = |raster: &Raster, x| (-40..40).filter(|&y| pixel(raster, x, y)[0] > 60).count();
    let tube = paint("<path class='tube red' data-w='40 10' d='M0 0 L300 0'/>");
    assert!(thickness(&tube, 10).abs_diff(39) <= 2 && thickness(&tube, 290).abs_diff(11) <= 2);
    let line = paint("<path class='line red' stroke-width='20' d='M0 0 L300 0'/>");
    assert!(thickness(&line, 130) >= 20 && thickness(&line, 298) <= 6);
}

#[test]
fn a_ring_shaped_tube_keeps_its_hole() {
    let raster = paint("<circle class='tube red' data-w='10' r='40'/>");
    assert_eq!([pixel(&raster, 0, 0), pixel(&raster, 25, 0), pixel(&raster, -33, 0)], [CLEAR, CLEAR, BLACK]);
}

#[test]
fn overlapping_sub_paths_add_up_whichever_way_they_wind() {
    assert_eq!(
        pixel(&paint("<path class='blob red' d='M0 0 H60 V60 H0Z M30 30 V90 H90 V30Z'/>"), 45, 45),
        RED
    );
}

#[test]
fn large_shapes_are_hatched_but_skin_is_not() {
    let is_hatched = |class| {
        let drawing = ink(&square(class));
        let raster = drawing.rasterize(0, &style(".hatch{display:inline;fill:#00f}"), 1.0);
        (10..90).any(|x| pixel(&raster, x, 92) == BLUE)
    };
    assert!(is_hatched("shape red") && !is_hatched("shape skin"));
}

#[test]
fn a_joint_has_no_outline() {
    let raster =
        paint(&format!("<g id='arm' data-pivot='100 50' data-joint='15'>{}</g>", square("shape red")));
    assert_eq!([pixel(&raster, 102, 50), pixel(&raster, 102, 80)], [CLEAR, BLACK]);
}

#[test]
fn only_parts_split_runs() {
    let blob = square("blob red");
    assert_eq!(ink("").run_count(), 1);
    assert_eq!(
        ink(&format!("{blob}<g opacity='.5'>{blob}</g><g class='grit'>{blob}</g>{blob}")).run_count(),
        1
    );
    assert_eq!(ink(&format!("<g id='arm'>{blob}<g id='tool'>{blob}</g>{blob}</g>")).run_count(), 3);
}

#[test]
fn a_group_fades_as_one_picture_in_every_run() {
    let (red, blue) = (square("blob red"), square("blob blue"));
    let drawing = ink(&format!("<g opacity='.5'>{red}{blue}<g id='part'>{blue}</g></g>{red}"));
    let centres = [0, 1, 2].map(|run| pixel(&drawing.rasterize(run, &style(""), 1.0), 50, 50));
    assert!(matches!(centres, [[0, 0, 127..=128, 127..=128], [0, 0, 127..=128, 127..=128], RED]));
}

#[test]
fn bounds_leave_out_optional_parts() {
    let hat = "<g id='hat' display='none'><g id='feather'><circle class='blob red' cx='500' r='9'/></g></g>";
    let (min, max) = ink(&(square("blob red") + hat)).bounds();
    assert!(min.abs_diff_eq(Vec2::ZERO, 1.0) && max.abs_diff_eq(Vec2::splat(100.0), 1.0));
}

#[test]
fn colours_name_the_line_of_first_use() {
    let drawing = ink(&[square("blob red"), square("blob teal"), square("flat red")].join("\n"));
    assert_eq!(drawing.colours().collect::<Vec<_>>(), [("red", 2), ("teal", 3)]);
}

#[test]
fn a_raster_is_trimmed_and_lies_on_the_pixel_grid() {
    let raster = ink(&square("shape red")).rasterize(0, &style(""), 0.37);
    let corner = raster.top_left * 0.37;
    assert!(corner.abs_diff_eq(corner.round(), 1e-4));
    let rows: Vec<&[[u8; 4]]> = raster.pixels.as_chunks().0.chunks(raster.width as usize).collect();
    assert_eq!(rows.len(), raster.height as usize);
    for row in [0, rows.len() - 1] {
        assert!(rows[row].iter().any(|pixel| pixel[3] > 0));
    }
    for column in [0, raster.width as usize - 1] {
        assert!(rows.iter().any(|row| row[column][3] > 0));
    }
}

#[test]
fn an_impossible_raster_is_one_clear_pixel() {
    let drawing = ink(&square("blob red"));
    for (run, scale) in [(1, 1.0), (0, 0.0), (0, -1.0), (0, f32::NAN), (0, f32::INFINITY), (0, 1e6)] {
        assert_eq!(drawing.rasterize(run, &style(""), scale).pixels, CLEAR);
    }
    assert_eq!(paint("").pixels, CLEAR);
}

#[test]
fn relative_commands_arcs_and_a_byte_order_mark_are_accepted() {
    let source = svg("<path class='blob red' d='m0 0 h100 v100 h-100 z'/>");
    assert_eq!(
        Drawing::ink(&format!("\u{feff}{source}")).unwrap().to_bytes(),
        ink(&square("blob red")).to_bytes()
    );
    assert_eq!(pixel(&paint("<path class='blob red' d='M0 0 A50 50 0 0 1 100 0Z'/>"), 50, -45), RED);
}
