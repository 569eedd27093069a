// input cotangent: normal 0 1
// input a: whole -2 2
// input b: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x4x3x2xf32>, %arg1: tensor<2x1x3x5xf32>, %arg2: tensor<4x5x2xf32>) -> (tensor<2x1x3x5xf32> {jax.result_info = "result[0]"}, tensor<4x5x2xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.reshape %arg1 : (tensor<2x1x3x5xf32>) -> tensor<2x3x5xf32>
    %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x5xf32>, tensor<4x5x2xf32>) -> tensor<2x3x4x2xf32>
    %2 = stablehlo.transpose %1, dims = [0, 2, 1, 3] : (tensor<2x3x4x2xf32>) -> tensor<2x4x3x2xf32>
    %3 = stablehlo.transpose %arg0, dims = [0, 2, 1, 3] : (tensor<2x4x3x2xf32>) -> tensor<2x3x4x2xf32>
    %4 = stablehlo.dot_general %3, %0, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x4x2xf32>, tensor<2x3x5xf32>) -> tensor<4x2x5xf32>
    %5 = stablehlo.transpose %4, dims = [0, 2, 1] : (tensor<4x2x5xf32>) -> tensor<4x5x2xf32>
    %6 = stablehlo.dot_general %3, %arg2, contracting_dims = [2, 3] x [0, 2], precision = [DEFAULT, DEFAULT] : (tensor<2x3x4x2xf32>, tensor<4x5x2xf32>) -> tensor<2x3x5xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 2, 3] : (tensor<2x3x5xf32>) -> tensor<2x1x3x5xf32>
    return %7, %5 : tensor<2x1x3x5xf32>, tensor<4x5x2xf32>
  }
}
