// input x: whole 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x4xi1>) -> (tensor<9x4xi1> {jax.result_info = "result"}) {
    %0 = call @sort(%arg0) : (tensor<9x4xi1>) -> tensor<9x4xi1>
    return %0 : tensor<9x4xi1>
  }
  func.func private @sort(%arg0: tensor<9x4xi1>) -> tensor<9x4xi1> {
    %0 = "stablehlo.sort"(%arg0) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg1: tensor<i1>, %arg2: tensor<i1>):
      %2 = stablehlo.compare LT, %arg1, %arg2, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %2 : tensor<i1>
    }) : (tensor<9x4xi1>) -> tensor<9x4xi1>
    %1 = stablehlo.reverse %0, dims = [0] : tensor<9x4xi1>
    return %1 : tensor<9x4xi1>
  }
}
