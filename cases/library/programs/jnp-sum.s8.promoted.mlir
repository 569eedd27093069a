// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x33xi8>) -> (tensor<4xi32> {jax.result_info = "result[0]"}, tensor<33xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<4x33xi8>) -> tensor<4x33xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.add across dimensions = [1] : (tensor<4x33xi32>, tensor<i32>) -> tensor<4xi32>
    %2 = stablehlo.convert %arg0 : (tensor<4x33xi8>) -> tensor<4x33xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<4x33xf32>, tensor<f32>) -> tensor<33xf32>
    %cst_0 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<33xf32>
    %5 = stablehlo.divide %3, %4 : tensor<33xf32>
    return %1, %5 : tensor<4xi32>, tensor<33xf32>
  }
}
