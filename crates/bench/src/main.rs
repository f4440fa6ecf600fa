//! Runs the trial that the argument names.

fn main() {
    let request = std::env::args().nth(1).expect("a trial to run");
    println!("{}", sandbox_bench::trial(&request));
}
