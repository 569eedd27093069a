// input cotangent: normal 0 1
// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x12xf32>, %arg1: tensor<3x4xf32>) -> (tensor<3x4xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x3xf32>
    %1 = stablehlo.reshape %0 : (tensor<3x4x3xf32>) -> tensor<3x12xf32>
    %2 = stablehlo.reshape %arg1 : (tensor<3x4xf32>) -> tensor<12xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<12xf32>) -> tensor<12x2xf32>
    %4 = stablehlo.reshape %3 : (tensor<12x2xf32>) -> tensor<24xf32>
    %5 = stablehlo.reshape %arg0 : (tensor<3x12xf32>) -> tensor<3x4x3xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%5 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<3x4x3xf32>, tensor<f32>) -> tensor<3x4xf32>
    return %6 : tensor<3x4xf32>
  }
}
