// input x: whole -2 2
// input w: whole -2 2
// input y: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3x5xf32>, %arg2: tensor<2x5xf32>) -> (tensor<2x4xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg2, %arg0, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<2x5xf32>, tensor<2x3xf32>) -> tensor<2x5x3xf32>
    %1 = stablehlo.dot_general %0, %arg1, contracting_dims = [2, 1] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<2x5x3xf32>, tensor<4x3x5xf32>) -> tensor<2x4xf32>
    return %1 : tensor<2x4xf32>
  }
}
