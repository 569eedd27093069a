// input cotangent: normal 0 1
// input x: whole -2 2
// input w: whole -2 2
// input y: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x4xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<4x3x5xf32>, %arg3: tensor<2x5xf32>) -> (tensor<2x3xf32> {jax.result_info = "result[0]"}, tensor<4x3x5xf32> {jax.result_info = "result[1]"}, tensor<2x5xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.dot_general %arg3, %arg1, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<2x5xf32>, tensor<2x3xf32>) -> tensor<2x5x3xf32>
    %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [2, 1] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<2x5x3xf32>, tensor<4x3x5xf32>) -> tensor<2x4xf32>
    %2 = stablehlo.dot_general %arg0, %0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x4xf32>, tensor<2x5x3xf32>) -> tensor<4x5x3xf32>
    %3 = stablehlo.transpose %2, dims = [0, 2, 1] : (tensor<4x5x3xf32>) -> tensor<4x3x5xf32>
    %4 = stablehlo.dot_general %arg0, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x4xf32>, tensor<4x3x5xf32>) -> tensor<2x3x5xf32>
    %5 = stablehlo.transpose %4, dims = [0, 2, 1] : (tensor<2x3x5xf32>) -> tensor<2x5x3xf32>
    %6 = stablehlo.dot_general %5, %arg3, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x3xf32>, tensor<2x5xf32>) -> tensor<2x3xf32>
    %7 = stablehlo.dot_general %5, %arg1, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x3xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
    return %6, %3, %7 : tensor<2x3xf32>, tensor<4x3x5xf32>, tensor<2x5xf32>
  }
}
