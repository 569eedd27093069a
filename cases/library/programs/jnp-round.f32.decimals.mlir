// input x: normal 0 30
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xf32>) -> (tensor<17xf32> {jax.result_info = "result[0]"}, tensor<17xf32> {jax.result_info = "result[1]"}) {
    %0 = call @round(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    %1 = call @round_0(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    return %0, %1 : tensor<17xf32>, tensor<17xf32>
  }
  func.func private @round(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %cst = stablehlo.constant dense<1.000000e+02> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<17xf32>
    %2 = stablehlo.round_nearest_even %1 : tensor<17xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+02> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %4 = stablehlo.divide %2, %3 : tensor<17xf32>
    return %4 : tensor<17xf32>
  }
  func.func private @round_0(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %cst = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<17xf32>
    %2 = stablehlo.round_nearest_even %1 : tensor<17xf32>
    %cst_0 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %4 = stablehlo.divide %2, %3 : tensor<17xf32>
    return %4 : tensor<17xf32>
  }
}
