// input x: normal 0 3
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xf32>) -> (tensor<17xf32> {jax.result_info = "result[0]"}, tensor<17xf32> {jax.result_info = "result[1]"}) {
    %0 = call @hard_silu(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    %1 = call @hard_tanh(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    return %0, %1 : tensor<17xf32>, tensor<17xf32>
  }
  func.func private @hard_silu(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %0 = call @hard_sigmoid(%arg0) : (tensor<17xf32>) -> tensor<17xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<17xf32>
    return %1 : tensor<17xf32>
  }
  func.func private @hard_sigmoid(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %cst = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %1 = stablehlo.add %arg0, %0 : tensor<17xf32>
    %2 = call @relu6(%1) : (tensor<17xf32>) -> tensor<17xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %4 = stablehlo.divide %2, %3 : tensor<17xf32>
    return %4 : tensor<17xf32>
  }
  func.func private @relu6(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<17xf32>
    %cst_0 = stablehlo.constant dense<6.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %3 = stablehlo.minimum %1, %2 : tensor<17xf32>
    return %3 : tensor<17xf32>
  }
  func.func private @hard_tanh(%arg0: tensor<17xf32>) -> tensor<17xf32> {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %1 = stablehlo.compare GT, %arg0, %0, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_0 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %3 = stablehlo.compare LT, %arg0, %2, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %c = stablehlo.constant dense<-1> : tensor<i32>
    %4 = call @_where(%3, %c, %arg0) : (tensor<17xi1>, tensor<i32>, tensor<17xf32>) -> tensor<17xf32>
    %c_1 = stablehlo.constant dense<1> : tensor<i32>
    %5 = call @_where(%1, %c_1, %4) : (tensor<17xi1>, tensor<i32>, tensor<17xf32>) -> tensor<17xf32>
    return %5 : tensor<17xf32>
  }
  func.func private @_where(%arg0: tensor<17xi1>, %arg1: tensor<i32>, %arg2: tensor<17xf32>) -> tensor<17xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<17xi1>, tensor<17xf32>
    return %2 : tensor<17xf32>
  }
}
