// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xf32>) -> (tensor<17xf32> {jax.result_info = "result[0]"}, tensor<17xf32> {jax.result_info = "result[1]"}, tensor<17xf32> {jax.result_info = "result[2]"}) {
    %0 = call @mish(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    %1 = call @soft_sign(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    %2 = call @squareplus(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    return %0, %1, %2 : tensor<17xf32>, tensor<17xf32>, tensor<17xf32>
  }
  func.func private @mish(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %0 = call @softplus(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    %1 = stablehlo.tanh %0 : tensor<17xf32>
    %2 = stablehlo.multiply %arg0, %1 : tensor<17xf32>
    return %2 : tensor<17xf32>
  }
  func.func private @softplus(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<17xf32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %3 = stablehlo.subtract %arg0, %2 : tensor<17xf32>
    %4 = stablehlo.compare NE, %3, %3, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %6 = stablehlo.add %arg0, %5 : tensor<17xf32>
    %7 = stablehlo.abs %3 : tensor<17xf32>
    %8 = stablehlo.negate %7 : tensor<17xf32>
    %9 = stablehlo.exponential %8 : tensor<17xf32>
    %10 = stablehlo.log_plus_one %9 : tensor<17xf32>
    %11 = stablehlo.add %1, %10 : tensor<17xf32>
    %12 = stablehlo.select %4, %6, %11 : tensor<17xi1>, tensor<17xf32>
    return %12 : tensor<17xf32>
  }
  func.func private @soft_sign(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %0 = stablehlo.abs %arg0 : tensor<17xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %2 = stablehlo.add %0, %1 : tensor<17xf32>
    %3 = stablehlo.divide %arg0, %2 : tensor<17xf32>
    return %3 : tensor<17xf32>
  }
  func.func private @squareplus(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %0 = chlo.square %arg0 : tensor<17xf32> -> tensor<17xf32>
    %cst = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %2 = stablehlo.add %0, %1 : tensor<17xf32>
    %3 = stablehlo.sqrt %2 : tensor<17xf32>
    %4 = stablehlo.add %arg0, %3 : tensor<17xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %6 = stablehlo.divide %4, %5 : tensor<17xf32>
    return %6 : tensor<17xf32>
  }
}
