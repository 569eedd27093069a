// input x: whole 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x4xi32>) -> (tensor<9x4xi32> {jax.result_info = "result"}) {
    %0 = call @sort(%arg0) : (tensor<9x4xi32>) -> tensor<9x4xi32>
    return %0 : tensor<9x4xi32>
  }
  func.func private @sort(%arg0: tensor<9x4xi32>) -> tensor<9x4xi32> {
    %0 = "stablehlo.sort"(%arg0) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.compare LT, %arg1, %arg2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %2 : tensor<i1>
    }) : (tensor<9x4xi32>) -> tensor<9x4xi32>
    %1 = stablehlo.reverse %0, dims = [0] : tensor<9x4xi32>
    return %1 : tensor<9x4xi32>
  }
}
