use proptest::prelude::*;

use super::*;
use crate::equilibrium::payoff::{matrices, whole};
use crate::random::property_config;

fn printed(matrix: &Matrix, between_cells: &str, between_rows: &str) -> String {
    matrix.iter().map(|row| row.iter().join(between_cells)).join(between_rows)
}

fn error(text: &str) -> String {
    format!("{:#}", parse(text).expect_err(text))
}

#[test]
fn one_matrix_in_every_usual_spelling() {
    for text in [
        "1 -2 1/2\n0 3 4",
        "\r\n 1\t-2\t\t0.5 \r\n\r\n0\t3\t4\r\n",
        "1,-2,.5\n0, 3, 4,\n,,\n",
        "1,\t-2,\t.5\n0,\t3,\t4",
        "1;-2;5e-1\n0;3;4",
        "\"1\",\"-2\",\"0.5\"\n\"0\",\"3\",\"4\"",
        "１，−２，０．５\n０，３，４",
        "[[1, -2, 0.5], [0, 3, 4]]",
        "[\n  [1, -2, 0.5],\n  [0, 3, 4]\n]",
        "A = np.array([[ 1. , -2. ,  0.5],\n       [ 0. ,  3. ,  4. ]])",
        "[[ 1.  -2.   0.5]\n [ 0.   3.   4. ]]",
        "int a[2][3] = {{1, -2, 0.5}, {0, 3, 4}};",
        "(1, -2, 0.5)\n(0, 3, 4)",
        "A = [1 -2 0.5; 0 3 4];",
        "A = [1 -2 0.5;\n0 3 4];",
        "1 -2 0.5; 0 3 4",
        "\\begin{pmatrix}\n1 & -2 & 0.5 \\\\\n0 & 3 & 4\n\\end{pmatrix}",
        "# payoffs\n1 -2 0.5 # top\n0 3 4 // bottom",
        "Payoffs for player 1\n1 -2 0.5\n0 3 4",
        "Game 2 (revised):\n\na b c\nup 1 -2 0.5\ndown 0 3 4",
        "Row 1, 1, -2, 0.5\nRow 2, 0, 3, 4",
        ",a,b,c\n\"go\nup\",1,-2,0.5\ndown,0,3,4",
        "R&D,1,-2,0.5\nsales,0,3,4",
        "Row 1: 1 -2 0.5\nRow 2: 0 3 4",
        "up [1, -2, 0.5]\ndown [0, 3, 4]",
        "  1 2 3\nup 1 -2 0.5\ndown 0 3 4",
        "   0  1    2\n0  1 -2  0.5\n1  0  3  4.0",
        ",1,2,3\n1,1,-2,0.5\n2,0,3,4",
        "   a  b    c\n0  1 -2  0.5\n1  0  3  4.0",
        ",a,b,c\n0,1,-2,0.5\n1,0,3,4",
        "\"\",\"a\",\"b\",\"c\"\n\"1\",1,-2,0.5\n\"2\",0,3,4",
        "| | a | b | c |\n|-|-|-|-|\n| 1 | 1 | -2 | .5 |\n| 2 | 0 | 3 | 4 |",
        "row,c1,c2,c3\n1,1,-2,0.5\n2,0,3,4",
        "A\\B x y z\n0 1 -2 0.5\n1 0 3 4",
        "1 -2\t0.5\n0\t3   4",
        "  Payoff matrix\n  1 -2 0.5\n  0 3 4",
        "     [,1] [,2] [,3]\n[1,]    1   -2  0.5\n[2,]    0    3  4.0",
        "[[1 -2\n  0.5]\n [0 3\n  4]]",
        "[\n [\n  1,\n  -2,\n  0.5\n ],\n [\n  0,\n  3,\n  4\n ]\n]",
        "array([[1, -2, 0.5],\n       [0, 3, 4]], dtype=float32)",
        "let a = vec![vec![1., -2., 0.5], vec![0., 3., 4.]];",
        r"$A = \begin{pmatrix} 1 & -2 & \frac{1}{2} \\ 0 & 3 & 4 \end{pmatrix}$",
        "\\begin{tabular}{|r|r|r|}\n\\hline 1 & -2 & .5 \\\\\n\\frac{0}{2} & 3 & 4 \\\\ \\hline",
    ] {
        let table = parse(text).unwrap_or_else(|error| panic!("{text}: {error:#}"));
        assert_eq!(printed(&table.matrix, " ", "; "), "1 -2 1/2; 0 3 4", "{text}");
    }
}

#[test]
fn a_title_of_one_word_is_no_header() {
    assert_eq!(parse("Payoffs\n0 1\n1 0").unwrap().size(), [2, 2]);
}

#[test]
fn a_first_column_that_happens_to_count_is_kept() {
    assert_eq!(parse("hawk,dove\n0,3\n1,2").unwrap().size(), [2, 2]);
    assert_eq!(parse("c1,c2,c3\n1,3,4\n2,5,3").unwrap().size(), [2, 3]);
}

#[test]
fn labels_are_kept() {
    for text in [
        ",go left,右\ngo up,1,2\n下,3,4",
        "A\\B\tgo left\t右\ngo up\t1\t2\n下\t3\t4",
        "| | go left | 右 |\n|---|--:|:-:|\n| **go up** | 1 | 2 |\n| 下 | 3 | 4 |",
    ] {
        assert_eq!(parse(text).unwrap().names(), [["go up", "下"], ["go left", "右"]], "{text}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (text, expected) in [
        ("1 2 3\n\n4 5", "line 3: this row has 2 numbers, but the first, on line 1, has 3"),
        ("1 2\n1 2 3", "line 2: this row has 3 numbers"),
        ("a 1\nb 2 3\nc 4 5", "line 2: this row has 2 numbers"),
        ("1 x\n3 4", "line 1: `x` is not a number"),
        ("O 2\n3 4", "line 1: `O` is not a number"),
        ("1 2\nx 4", "line 2: `x` is not a number"),
        ("a 1 2\nb 3 4\n5 6", "line 1: `a` is not a number"),
        ("1 2\n3 4\ntotal", "line 3: `total` is not a number"),
        ("a,1,2\nb,3,4\nTotal,4,6", "line 3: `Total` looks like totals"),
        (",x,y,合计\na,1,2,3\nb,3,4,7", "line 1: `合计` looks like totals"),
        ("1 & 2 \\\\\n\\pi & 3", "line 2: `\\pi` is not a number"),
        ("a b\n0 3 5\n1 4 2", "line 2: the first number of each row may be a label"),
        (",a,b\n10,3,5\n20,4,2", "line 2: the first number of each row may be a label"),
        ("| 1 | 2 |\n|---|---|\n| 3 | 4 |", "line 1: the numbers above the rule may be a header"),
        ("3, 3\t0, 5\n5, 0\t1, 1", "line 1: `3\t0` is several numbers in one cell"),
        ("3, 3\t0\n5\t1, 1", "line 1: `3, 3` is several numbers in one cell"),
        ("3, 3   0, 5\n5, 0   1, 1", "line 1: `3   0` is several numbers in one cell"),
        ("\t-1\t1\n1\t\t-1\n-1\t1\t", "line 1: a cell is empty"),
        ("½ ¾\n9 2\n3 4", "line 1: `½` is not a number"),
        ("50% 25%\n9 2\n3 4", "line 1: `50%` is not a number"),
        ("#DIV/0!,2\n3,4", "line 1: `#DIV/0!` is not a number"),
        ("1/0 2\n3 4", "line 1: `1/0` divides by zero"),
        ("1,,2\n3,4,5", "line 1: a cell is empty"),
        ("0,5;1\n2;3", "line 1: the comma in `0,5` is unclear"),
        ("3,3 0,5\n5,0 1,1", "line 1: `3 0` is several numbers in one cell"),
        ("\"1,000\",2\n3,4", "line 1: the comma in `1,000` is unclear"),
        ("(3,3) (0,5)\n(5,0) (1,1)", "line 1: brackets must hold whole rows"),
        ("[(3,3), (0,5)]\n[(5,0), (1,1)]", "line 1: brackets must hold whole rows"),
        ("1 (2)\n3 4", "line 1: brackets must hold whole rows"),
        ("Row 1 5 6\nRow 2 7 8", "line 2: a second row is called `Row`"),
        ("up 1, 2\ndown 3, 4", "line 1: the number in `up 1` may be an entry"),
        ("1 1e100", "line 1: over one denominator this row needs more than 100 digits"),
        ("bid,low,high\n1,3,4\n2,5,3", "line 2: the first number of each row may be a label"),
        ("bid,c1,c2\n10,3,4\n20,5,3", "line 2: the first number of each row may be a label"),
        ("A = [[3, 0], [5, 1]]\nB = [[3, 5], [0, 1]]", "line 2: a second matrix"),
        ("[[3, 0], [5, 1]], [[3, 5], [0, 1]]", "line 1: a second matrix"),
        ("A = [3 0; 5 1]\nB = [3 5; 0 1]", "line 2: a second matrix"),
        ("[[3 0]\n [5 1]]\n[[3 5]\n [0 1]]", "line 3: a second matrix"),
        ("3 0\n5 1\n\n3 5\n0 1", "line 4: a second matrix"),
        ("# A\n3 0\n5 1\n# B\n3 5\n0 1", "line 5: a second matrix"),
        (
            &"\\begin{pmatrix} 3 & 0 \\\\ 5 & 1 \\end{pmatrix}\n".repeat(2),
            "line 2: a second matrix",
        ),
        ("1 200\t3\n4\t1 500", "line 1: `1 200` is several numbers in one cell"),
        ("1\u{a0}200 3\n4 1\u{202f}500", "line 1: `1\u{a0}200` is several numbers in one cell"),
        ("1,000,3\n4,2,000", "line 1: write thousands without"),
        ("2 2\n1 2\n3 4", "line 1 may be the size"),
        ("x: 1 2\nq\x08z: 3 0", "line 2: remove the control character U+0008"),
        ("a b\n", "there is no row of numbers"),
    ] {
        assert!(error(text).starts_with(expected), "{text}: {}", error(text));
    }
}

#[test]
fn the_size_is_limited() {
    let square = |side| vec!["1 ".repeat(side); side].join("\n");
    assert_eq!(parse(&square(100)).unwrap().size(), [100, 100]);
    assert!(error(&square(101)).contains("limit of 10,000 entries"));
    assert!(error(&"1\n".repeat(100_000)).contains("limit of 40,000 lines"));
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_text_is_a_rectangle_or_refused(text in r#"([-012a/.,;:|&=#"\\ \t\n\[\](){}é]| 1 |\n){0,24}"#) {
        if let Ok(table) = parse(&text) {
            let [rows, columns] = table.names().map(|names| names.len());
            prop_assert!(columns > 0 && table.matrix.len() == rows);
            prop_assert!(table.matrix.iter().all(|row| row.len() == columns));
        }
    }

    #[test]
    fn printing_and_reading_agree(
        [mut matrix] in matrices(4, 30),
        separator in prop::sample::select(vec![" ", "\t", ",", ", ", ";", " | "]),
    ) {
        matrix.iter_mut().flatten().for_each(|entry| *entry /= whole(6));
        prop_assert_eq!(&parse(&printed(&matrix, separator, "\n")).unwrap().matrix, &matrix);
        let nested = format!("[[{}]]", printed(&matrix, ", ", "], ["));
        prop_assert_eq!(parse(&nested).unwrap().matrix, matrix);
    }
}
