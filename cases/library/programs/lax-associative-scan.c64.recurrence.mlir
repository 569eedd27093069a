// input a: whole -2 2
// input b: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xcomplex<f32>>, %arg1: tensor<5xcomplex<f32>>) -> (tensor<5xcomplex<f32>> {jax.result_info = "result"}) {
    %0 = stablehlo.slice %arg0 [0:4:2] : (tensor<5xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %1 = stablehlo.slice %arg1 [0:4:2] : (tensor<5xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %2 = stablehlo.slice %arg0 [1:5:2] : (tensor<5xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %3 = stablehlo.slice %arg1 [1:5:2] : (tensor<5xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %4 = stablehlo.multiply %0, %2 : tensor<2xcomplex<f32>>
    %5 = stablehlo.multiply %2, %1 : tensor<2xcomplex<f32>>
    %6 = stablehlo.add %5, %3 : tensor<2xcomplex<f32>>
    %7 = stablehlo.slice %4 [0:1:2] : (tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %8 = stablehlo.slice %6 [0:1:2] : (tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %9 = stablehlo.slice %4 [1:2:2] : (tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %10 = stablehlo.slice %6 [1:2:2] : (tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %11 = stablehlo.multiply %7, %9 : tensor<1xcomplex<f32>>
    %12 = stablehlo.multiply %9, %8 : tensor<1xcomplex<f32>>
    %13 = stablehlo.add %12, %10 : tensor<1xcomplex<f32>>
    %14 = stablehlo.slice %11 [0:0] : (tensor<1xcomplex<f32>>) -> tensor<0xcomplex<f32>>
    %15 = stablehlo.slice %13 [0:0] : (tensor<1xcomplex<f32>>) -> tensor<0xcomplex<f32>>
    %16 = stablehlo.slice %4 [2:2:2] : (tensor<2xcomplex<f32>>) -> tensor<0xcomplex<f32>>
    %17 = stablehlo.slice %6 [2:2:2] : (tensor<2xcomplex<f32>>) -> tensor<0xcomplex<f32>>
    %18 = stablehlo.multiply %14, %16 : tensor<0xcomplex<f32>>
    %19 = stablehlo.multiply %16, %15 : tensor<0xcomplex<f32>>
    %20 = stablehlo.add %19, %17 : tensor<0xcomplex<f32>>
    %21 = stablehlo.slice %4 [0:1] : (tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %22 = stablehlo.concatenate %21, %18, dim = 0 : (tensor<1xcomplex<f32>>, tensor<0xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %23 = stablehlo.slice %6 [0:1] : (tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %24 = stablehlo.concatenate %23, %20, dim = 0 : (tensor<1xcomplex<f32>>, tensor<0xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %cst = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %25 = stablehlo.pad %22, %cst, low = [0], high = [1], interior = [1] : (tensor<1xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %cst_0 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %26 = stablehlo.pad %11, %cst_0, low = [1], high = [0], interior = [1] : (tensor<1xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %27 = stablehlo.add %25, %26 : tensor<2xcomplex<f32>>
    %cst_1 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %28 = stablehlo.pad %24, %cst_1, low = [0], high = [1], interior = [1] : (tensor<1xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %cst_2 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %29 = stablehlo.pad %13, %cst_2, low = [1], high = [0], interior = [1] : (tensor<1xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %30 = stablehlo.add %28, %29 : tensor<2xcomplex<f32>>
    %31 = stablehlo.slice %arg0 [2:5:2] : (tensor<5xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %32 = stablehlo.slice %arg1 [2:5:2] : (tensor<5xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %33 = stablehlo.multiply %27, %31 : tensor<2xcomplex<f32>>
    %34 = stablehlo.multiply %31, %30 : tensor<2xcomplex<f32>>
    %35 = stablehlo.add %34, %32 : tensor<2xcomplex<f32>>
    %36 = stablehlo.slice %arg0 [0:1] : (tensor<5xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %37 = stablehlo.concatenate %36, %33, dim = 0 : (tensor<1xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<3xcomplex<f32>>
    %38 = stablehlo.slice %arg1 [0:1] : (tensor<5xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    %39 = stablehlo.concatenate %38, %35, dim = 0 : (tensor<1xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<3xcomplex<f32>>
    %cst_3 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %40 = stablehlo.pad %37, %cst_3, low = [0], high = [0], interior = [1] : (tensor<3xcomplex<f32>>, tensor<complex<f32>>) -> tensor<5xcomplex<f32>>
    %cst_4 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %41 = stablehlo.pad %27, %cst_4, low = [1], high = [1], interior = [1] : (tensor<2xcomplex<f32>>, tensor<complex<f32>>) -> tensor<5xcomplex<f32>>
    %42 = stablehlo.add %40, %41 : tensor<5xcomplex<f32>>
    %cst_5 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %43 = stablehlo.pad %39, %cst_5, low = [0], high = [0], interior = [1] : (tensor<3xcomplex<f32>>, tensor<complex<f32>>) -> tensor<5xcomplex<f32>>
    %cst_6 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %44 = stablehlo.pad %30, %cst_6, low = [1], high = [1], interior = [1] : (tensor<2xcomplex<f32>>, tensor<complex<f32>>) -> tensor<5xcomplex<f32>>
    %45 = stablehlo.add %43, %44 : tensor<5xcomplex<f32>>
    return %45 : tensor<5xcomplex<f32>>
  }
}
