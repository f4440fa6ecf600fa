//! Runs the trial that the first argument names, on the file that the second does.

fn main() {
    let mut arguments = std::env::args().skip(1);
    let request = arguments.next().expect("a trial to run");
    let file = arguments.next().map(|path| std::fs::read_to_string(path).expect("a file of text"));
    println!("{}", sandbox_bench::trial(&request, &file.unwrap_or_default()));
}
