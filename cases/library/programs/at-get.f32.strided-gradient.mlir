// input cotangent: normal 0 1
// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<7x5xf32>) -> (tensor<7x5xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.slice %arg1 [1:7:3, 0:5:2] : (tensor<7x5xf32>) -> tensor<2x3xf32>
    %1 = stablehlo.reverse %0, dims = [1] : tensor<2x3xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x1x3xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x1x3xf32>, tensor<f32>) -> tensor<2x3xf32>
    %4 = stablehlo.reverse %3, dims = [1] : tensor<2x3xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.pad %4, %cst_0, low = [1, 0], high = [2, 0], interior = [2, 1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<7x5xf32>
    return %5 : tensor<7x5xf32>
  }
}
