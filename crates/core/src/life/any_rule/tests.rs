use super::{AnyRule, FAMILIES};
use crate::life::Rule;

const LIFE_AS_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

#[test]
fn every_spelling_comes_to_the_one_that_golly_writes() {
    for (canonical, spellings) in [
        ("B3/S23", &[LIFE_AS_MAP, "23/3/2", "b3aceijknqry_s23", "Conway's Game of Life"][..]),
        ("B2-a/S12", &["b2cekin/s12", "S12/B2-a", "b2-as12", "12/2nikec", "just friends"]),
        ("B2cin/S4aceikny", &["B2nic/S4-qjrtwz"]),
        ("B3/S", &["B2-aceikn3/S"]),
        ("B2/S34H", &["b2s34h", "34/2H", "B2 / S34 H"]),
        ("B013/S4V", &["b013s4v"]),
        ("345/2/4", &["B2/S345/C4", "B2/S345/4", "g4b2s345", "B2/S345/G4", "StarWars"]),
        ("12/34/256H", &["B34/S12H/C256", "B34/S12/C256H"]),
        ("MAPAAD//w/3", &["mapAAD//w==/3"]),
        // Without a number of states, Golly takes a hexagonal MAP's rows from the bottom up.
        ("MAPAAAAAP////8AAAAA/////w", &["MAPVVVVVVVVVVVVVVVVVVVVVQ/2"]),
        ("W110", &["w110", "Rule 110"]),
        ("LifeHistory", &["B3/S23History", "lifehistory", "23/3history"]),
        ("B36/S23Super", &["HighLifeSuper"]),
        (
            "R5,C0,M1,S34..58,B34..45,NM",
            &["5,34,45,34,58", "r5, c2, m1, s34..58, b34..45, nm", "Bosco’s Rule"],
        ),
        ("R2,C0,S6-9,B7-8", &["R2,C2,S6,7,8-9,B8,7,NM"]),
        ("R2,C3,S,B1,N@891891H", &["R2,C3,B1,S,N@891891h"]),
        ("R2,C0,S1,3,B2,N+", &["R2,C0,M1,S2,4,B2,N+"]),
        ("BriansBrain", &["Brian's Brain", "briansbrain"]),
        ("Langtons-Ant", &["langtons ant"]),
    ] {
        for spelling in spellings.iter().chain([&canonical]) {
            assert_eq!(AnyRule::typed(spelling).unwrap().to_string(), canonical, "{spelling}");
        }
    }
    assert_eq!(AnyRule::typed(LIFE_AS_MAP).unwrap().life_like(), Some(Rule::LIFE));
}

#[test]
fn the_well_known_rules_are_listed_as_they_are_written() {
    for (name, spelling) in FAMILIES.iter().flat_map(|(_, rules)| *rules) {
        let rule = AnyRule::typed(name).unwrap();
        assert_eq!((rule.to_string().as_str(), rule.name()), (*spelling, Some(*name)));
    }
}

#[test]
fn what_cannot_be_run_is_refused_by_name_and_with_the_cause() {
    for (rule, cause) in [
        ("B1a/S", "no arrangement"),
        ("B5/S2V", "above that of a cell's neighbours"),
        ("B2o/S2m34H", "letters are only for"),
        ("B45/S34L", "triangular"),
        ("W31", "even ones"),
        ("23/03/4", "B0 is only for two states"),
        ("23/3/257", "limit of 256"),
        ("B03/S23History", "B0 only if"),
        ("R501,C0,S1,B1", "limit of 500"),
        ("R200,C0,S1,B1,NB", "limit is 8,192"),
        ("R2,C0,S1,B26", "above that"),
        ("R2,C0,S3-1,B2", "backwards"),
        ("R2,C0,S1,B1,NG", "Gaussian"),
        ("R1,C0,S1,B1,NW111101111", "weighted"),
        ("R1,C0,S1,B1,N@f", "N@ needs"),
        ("JvN29", "built into Golly"),
        ("LifeInvestigator", "built into Golly"),
        ("Codd", "needs the rule table Codd.rule"),
        ("../Codd", "no notation"),
        ("3D4,7/5,8", "expected a rule like"),
    ] {
        let message = AnyRule::typed(rule).unwrap_err().to_string();
        let opening = format!("unsupported rule \"{rule}\": ");
        assert!(message.starts_with(&opening) && message.contains(cause), "{message}");
    }
}

const HEAD: &str = "@RULE Test\n\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
const TREE: &str = "@RULE Test\r\n@TREE\r\nnum_states=2\r\nnum_neighbors=4\r\nnum_nodes=2\r\n";

#[test]
fn a_fault_in_a_table_has_its_line() {
    for (text, line, cause) in [
        (format!("{HEAD}0,1,0,0,0,3"), 7, "a state below 3"),
        (format!("{HEAD}# none\n\n0,1,0,0,1"), 9, "6 states or variables"),
        (format!("{HEAD}var a={{1,2}}\n0,b,0,0,0,1"), 8, "an earlier variable"),
        (format!("{HEAD}var a={{1,2}}\n0,1,0,0,0,a"), 8, "a variable of the inputs"),
        (format!("{HEAD}var a={{}}"), 7, "a variable like"),
        (format!("{HEAD}000001"), 3, "fills empty space"),
        (HEAD.replace(":3", ":257"), 4, "limit of 256"),
        (HEAD.replace("vonNeumann", "Margolus"), 5, "unsupported"),
        (HEAD.replace("none", "rotate8"), 6, "a symmetry"),
        (HEAD.replace("symmetries:none\n", "010001"), 6, "symmetries first"),
        (HEAD.replace("@TABLE", "@COLORS"), 1, "neither"),
        (HEAD.replace("Test", "a/b"), 1, "a name"),
        (format!("{TREE}1 0 2"), 6, "a state"),
        (format!("{TREE}1 0 1\r\n2 0 1"), 7, "an earlier node"),
        (format!("{TREE}1 0 1"), 5, "which is 1"),
        (format!("{TREE}1 0 1\r\n2 0 0"), 7, "depth 5"),
    ] {
        let problem = AnyRule::from_table(&text).unwrap_err();
        assert!(problem.line() == Some(line) && problem.message().contains(cause), "{problem}");
    }
}

#[test]
fn a_table_that_is_too_large_to_build_is_refused_at_a_stated_limit() {
    let all = Vec::from_iter((0..256).map(|state| state.to_string())).join(",");
    let head = |symmetries| {
        let variables =
            String::from_iter("abcdefgh".chars().map(|it| format!("var {it}={{{all}}}\n")));
        format!(
            "@RULE Vast\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:{symmetries}\n{variables}"
        )
    };
    let pairs =
        String::from_iter((1..200).map(|n| format!("1,{n},{},{},c,d,e,f,g,{n}\n", n + 1, 255 - n)));
    for (text, limit) in
        [(head("none") + "1,a,a,b,b,c,c,0,0,2", "2^18"), (head("permute") + &pairs, "2^2")]
    {
        let problem = AnyRule::from_table(&text).unwrap_err();
        assert!(
            problem.message().contains("too large") && problem.message().contains(limit),
            "{problem}"
        );
    }
}

#[test]
fn a_tables_states_have_its_names_and_colours_or_good_ones() {
    let states =
        |more: &str| AnyRule::from_table(&format!("{HEAD}{more}")).unwrap().states().to_vec();
    let named = states(
        "@NAMES\n1 wire\u{1b}\n2 Wire\u{1b}\n9 none\n@COLORS\n0 9 9 9 black\n0 0 255 255 0 0",
    );
    assert_eq!(
        Vec::from_iter(named.iter().map(|it| it.name())),
        ["empty", "wire\\u{1b}", "Wire\\u{1b} (2)"]
    );
    assert_eq!(
        Vec::from_iter(named.iter().map(|it| (it.color.0, it.color.1))),
        [0x090909, 0xff, 0xff0000].map(|it| (it, it))
    );

    let shaded = states("@COLORS\n1 255 255 255\n2 0 0 0");
    assert!(shaded[1].color.0 < 0xb0b0b0 && shaded[1].color.1 == 0xffffff);
    assert!(shaded[2].color.0 == 0 && shaded[2].color.1 > 0x606060);

    for rule in ["2/13/256", "LifeSuper"].map(|it| AnyRule::typed(it).unwrap()) {
        let mut symbols = Vec::from_iter(rule.states().iter().map(|it| it.symbol));
        symbols.sort_unstable();
        symbols.dedup();
        assert_eq!(symbols.len(), rule.states().len());
    }
}
